import Testing

@testable import RetrieverGenerator

struct BodyNamingTests {
  private static let json = "application/json: {schema: '@Dog'}"
  private static let form = "application/x-www-form-urlencoded: {schema: '@Dog'}"
  private static let upload = "multipart/form-data: {schema: '@Photo'}"
  private static let patch = "application/json-patch+json: {schema: {type: array}}"
  private static let mergePatch = "application/merge-patch+json: {schema: '@Dog'}"
  private static let bytes = "image/png: {}"
  private static let versionTwo = "'application/json; version=2': {schema: '@Photo'}"
  /// What ASP.NET lists beside `application/json`.
  private static let otherLabelsOfJSON = [
    "text/json", "text/plain", "application/*+json", "application/json-patch+json", "application/json; charset=utf-8",
  ].map { "'\($0)': {schema: '@Dog'}" }

  private static let offers: [([String], [String])] = [
    ([form], ["add(formBody:)"]),
    (["multipart/form-data: {schema: '@Dog'}"], ["add(multipartBody:)"]),
    ([upload], ["add(body:)"]),
    ([patch], ["add(jsonPatchBody:)"]),
    (["text/plain: {}"], ["add(textBody:)"]),
    ([mergePatch], ["add(body:)"]),
    ([mergePatch, json], ["addWithJSON(body:)", "addWithMergePatch(body:)"]),
    (["application/hal+json: {schema: '@Dog'}", json], ["addWithJSON(body:)", "addWithHal(body:)"]),
    ([json] + otherLabelsOfJSON, ["add(body:)"]),
    ([form, json], ["add(body:)"]),
    ([json, patch, bytes], ["add(body:)", "addWithJSONPatch(body:)", "addWithData(body:)"]),
    ([json, versionTwo], ["addWithJSON(body:)", "addWithJSONVersion2(body:)"]),
    ([upload, "application/json: {schema: '@Photo'}"], ["addWithMultipart(body:)", "addWithJSON(body:)"]),
  ]

  @Test(arguments: offers) func aCallSaysWhatItSendsInAnyOrder(bodies: [String], methods: [String]) {
    #expect(signatures(in: sdk(bodies)) == methods)
    #expect(signatures(in: sdk(bodies.reversed())) == methods)
  }

  @Test func renamingTheNewcomerGivesTheOldBodyItsNameBack() {
    let bodies = [Self.json, Self.versionTwo]
    #expect(sdk(bodies).report.contains(#"give "add.WithJSONVersion2" a name under renames.members"#))

    let settled = sdk(bodies, settings: "renames: {members: {add.WithJSONVersion2: addPhoto}}")
    #expect(signatures(in: settled) == ["add(body:)", "addPhoto(body:)"])
    #expect(settled.report == "")
  }

  @Test func aParameterContestsTheLabelOfAForm() {
    let sdk = sdk([Self.form], parameters: "{name: form_body, in: query}")
    #expect(signatures(in: sdk) == ["add(formBodyQuery:requestFormBody:)"])
  }

  private func sdk(_ bodies: [String], parameters: String = "", settings: String = "") -> GeneratedSDK {
    let spec = """
      paths:
        /dogs:
          post:
            operationId: add
            parameters: [\(parameters)]
            requestBody: {content: {\(bodies.joined(separator: ", "))}}
            responses: {204: {description: Added.}}
      components:
        schemas:
          Dog: {properties: {name: {type: string}}}
          Photo: {properties: {file: {type: string, format: binary}}}
      """
    return GeneratedSDK(GeneratedSDK.expanding(spec), configuration: "edition: 2\n" + settings)
  }

  private func signatures(in sdk: GeneratedSDK) -> [String] {
    sdk.calls.map { call in
      let labels = call.arguments.map { $0.label + ":" }.joined()
      return "\(call.function)(\(labels))"
    }
  }
}

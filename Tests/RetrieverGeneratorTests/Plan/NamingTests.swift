import Testing

@testable import RetrieverGenerator

struct NamingTests {
  @Test(arguments: [
    ("image_url", "imageURL"), ("getHTTPStatus", "getHTTPStatus"), ("SHOUTED_NAME", "shoutedName"),
    ("user-ids", "userIDs"),
    ("URLPath", "urlPath"), ("OAuth2Token", "oauth2Token"), ("3d", "_3d"), ("v1.2", "v1_2"), ("-5", "minus5"),
    ("", "empty"),
    ("$", "dollar"), ("größe", "größe"), ("🐶", "u1f436"),
  ])
  func textBecomesAMemberName(text: String, name: String) {
    #expect(Words(text).member == name)
  }

  @Test func namesThatFoldTogetherDoNotDependOnTheirOrder() {
    let texts: [String] = ["a_b", "aB", "a-b", "AB", "A_B", "a b", "aBValue", "self", "selfValue"]
    let names: [String] = NameScope.members().names(for: texts)
    #expect(Set(names).count == texts.count)
    #expect(names[1] == "aB")
    #expect(NameScope.members().names(for: texts.reversed()) == names.reversed())
  }

  @Test func anOperationWithNoUsableIdentifierIsNamedForItsPath() {
    let sdk: GeneratedSDK = GeneratedSDK(
      """
      paths:
        /dogs/{id}: {get: {}}
        /a: {get: {operationId: list}}
        /b: {get: {operationId: list}, put: {operationId: reset}}
      """)
    #expect(sdk.functions == ["getDogsByID", "listGetA", "listGetB", "resetOperation"])
    #expect(sdk.report.contains("has no operationId") && sdk.report.contains("used more than once"))
  }

  @Test func aTypeNamedLikeItsModuleIsDiagnosed() {
    let model: GeneratedSDK = GeneratedSDK(schemas: "Shop: {properties: {a: {}}}", module: "Shop")
    #expect(model.models == ["ShopModel"] && model.report.contains("named like its module"))
    #expect(GeneratedSDK(schemas: "", module: "ShopClient").report.contains("the client is named like its module"))
  }

  @Test func addingATypeChangesOnlyItsOwnFile() {
    let schemas: String = (1...40).map { "Model\($0): {properties: {a: {type: string}}}" }.joined(separator: ", ")
    let before: [GeneratedFile] = GeneratedSDK(schemas: schemas).files
    let after: [GeneratedFile] = GeneratedSDK(schemas: "Added: {properties: {b: {}}}, " + schemas).files
    #expect(before.map(\.name) == after.map(\.name))
    #expect(zip(before, after).count { $0 != $1 } == 1)
  }
}

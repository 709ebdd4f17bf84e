import Testing

@testable import RetrieverGenerator

/// Schemas with many values, properties or branches, which the planner indexes so as not to search them for each one.
struct WideSchemaTests {
  private let names = (0..<300).map { "code\($0)" }

  private func list(_ items: [String]) -> String { "[\(items.commaSeparated)]" }

  private func object(_ keys: [String], required: [String]) -> String {
    "{required: \(list(required)), properties: {\(keys.map { "\($0): {type: string}" }.commaSeparated)}}"
  }

  private func values(ofEnum name: String, in sdk: GeneratedSDK) throws -> [String] {
    guard case .enumeration(let enumeration) = try sdk.declaration(name).kind else { return [] }
    return enumeration.cases.map(\.value)
  }

  @Test func twoEnumsLeaveTheirSharedValuesInTheOrderOfTheLater() throws {
    let earlier = list(Array(names.dropFirst(10)))
    let later = list(names.dropLast(10).reversed())
    let sdk = GeneratedSDK(schemas: "Code: {allOf: [{enum: \(earlier)}, {enum: \(later)}]}")

    #expect(try values(ofEnum: "Code", in: sdk) == names.dropFirst(10).dropLast(10).reversed())
  }

  @Test func sharedValuesAreFoundHoweverTheyAreSpelled() throws {
    let sdk = GeneratedSDK(schemas: "Code: {type: integer, allOf: [{enum: [1.0, 2e1, '3']}, {enum: [3, 20, 1]}]}")
    #expect(try values(ofEnum: "Code", in: sdk) == ["20", "1"])
  }

  @Test func aPropertyOfBothOutcomesOfAConditionIsDeclaredOnce() throws {
    let then = object(names, required: [])
    let otherwise = object(names.reversed() + ["last"], required: [])
    let sdk = GeneratedSDK(schemas: "Box: {type: object, if: {required: [a]}, then: \(then), else: \(otherwise)}")

    #expect(try sdk.structure("Box").properties.map(\.key) == names + ["last"])
  }

  @Test func anUnknownRequiredKeyIsReportedAtThePartThatFirstNamesIt() {
    let sdk = GeneratedSDK(
      """
      components:
        schemas:
          Box:
            allOf:
              - \(object(names, required: names + ["lid"]))
              - {required: [lid, hinge]}
      """)

    #expect(sdk.generator.allDiagnostics.map(\.location.line) == [6, 7])
    #expect(sdk.report.contains(#""lid""#) && sdk.report.contains(#""hinge""#))
  }

  @Test func eachUnnamedObjectIsNamedForTheKeyThatOnlyItHas() throws {
    let branches = names.map { object(["id", $0], required: ["id"]) }
    let sdk = GeneratedSDK(schemas: "Pick: {oneOf: \(list(branches))}")

    #expect(try sdk.union("Pick").branches.map(\.name) == names)
  }

  @Test func eachBranchGetsTheTagsThatAreMappedToIt() throws {
    let mapping = names.map { "first\($0): '#/components/schemas/\($0)', second\($0): \($0)" }.commaSeparated
    let union = "{oneOf: \(list(names.map { "'@\($0)'" })), discriminator: {propertyName: tag, mapping: {\(mapping)}}}"
    let branches = names.map { "\($0): \(object(["tag"], required: ["tag"]))" }.commaSeparated
    let sdk = GeneratedSDK(schemas: GeneratedSDK.expanding("Pick: \(union), \(branches)"))

    #expect(try sdk.union("Pick").branches.map(\.tags) == names.map { ["first\($0)", "second\($0)", $0] })
  }

  @Test func aContestedValueIsReportedWhereItIsWritten() {
    let values = (names + ["Code7"]).map { "\n        - \($0)" }.joined()
    let sdk = GeneratedSDK("components:\n  schemas:\n    Code:\n      enum:\(values)")

    #expect(sdk.generator.allDiagnostics.map(\.location.line) == [6 + names.count])
    #expect(sdk.report.contains(#"also wanted by "Code.code7""#))
  }
}

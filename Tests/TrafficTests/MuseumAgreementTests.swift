import MuseumAPI
import Testing

/// The same agreement for unions with inherited, guessed and missing tags.
struct MuseumAgreementTests {
  private static let seeds: [(any JSONConvertible.Type, String)] = [
    (Display.self, #"{"kind": "statue", "height": 1}"#),
    (Gift.self, #"{"kind": "painting", "year": 1, "note": "a"}"#),
    (Staff.self, #"{"role": "night", "shift": 1}"#),
    (Door.self, #"{"open": false, "lock": "a"}"#),
    (Label.self, #"{"version": 1, "text": "a"}"#),
    (Ticket.self, #"{"type": "year", "year": 1, "guest": {"type": "day", "extras": {"a": 1}}}"#),
    (Reference.self, #""a""#),
    (KeyOrNumber.self, "1"),
    (References.self, #"{"a": "YQ=="}"#),
    (Seal.self, #"{"mark": "YQ=="}"#),
  ]

  @Test func valuesFailWhereGeneratedTypesRefuseThem() throws {
    let spec = CheckedSpec("MuseumAPI")
    for (type, seed) in Self.seeds {
      #expect(try Mutations.disagreements(from: seed, type: type, spec: spec) == [], "\(type)")
    }
  }
}

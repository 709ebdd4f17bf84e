/// An open enum of strings or integers.
package struct Enumeration: Hashable, Sendable {
  package struct Case: Hashable, Sendable {
    package let name: String
    /// The string, or the integer's digits.
    package let value: String
    let description: String?
  }

  package let isInteger: Bool
  package let cases: [Case]
}

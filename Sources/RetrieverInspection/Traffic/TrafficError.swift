/// Why a HAR file cannot be checked.
package struct TrafficError: Error, CustomStringConvertible {
  package let description: String

  init(_ description: String) {
    self.description = description
  }
}

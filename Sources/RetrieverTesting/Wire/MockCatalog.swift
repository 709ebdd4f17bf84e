import Foundation
import RetrieverRuntime

/// Private to generated code: the operations of one API.
public struct _MockCatalog: Sendable {
  /// For each operation, its main call and then the others.
  let operations: [[_MockedCall]]
  /// The paths of the spec's servers, which may come before an operation's path.
  let basePaths: [String]
  /// The hosts of those servers, each with its port if it names one.
  let hosts: [String]
  let makeClient: @Sendable (URL, ClientConfiguration) -> any APIClient
  let callsByType: [ObjectIdentifier: _MockedCall]

  public init(
    operations: [[[_MockedCall]]], basePaths: [String], hosts: [String] = [],
    client: @escaping @Sendable (URL, ClientConfiguration) -> any APIClient
  ) {
    self.operations = operations.joined().filter { !$0.isEmpty }
    self.basePaths = basePaths
    self.hosts = hosts
    makeClient = client
    callsByType = Dictionary(self.operations.joined().map { ($0.key, $0) }) { first, _ in first }
  }
}

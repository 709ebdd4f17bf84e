/// A decoded value with the status and headers that it came with.
public struct APIResponse<Value: Sendable>: Sendable {
  public let value: Value
  public let status: Int
  public let headers: HTTPHeaders

  package init(value: Value, status: Int, headers: HTTPHeaders) {
    self.value = value
    self.status = status
    self.headers = headers
  }
}

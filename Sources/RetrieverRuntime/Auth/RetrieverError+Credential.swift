extension RetrieverError {
  /// An outage keeps its kind, since apps sign the user out on `invalidCredentials`.
  init(obtainingCredential error: any Error) {
    let cause: RetrieverError = RetrieverError(wrapping: error)
    let outages: [Kind] = [.noConnection, .secureConnection, .timeout, .rateLimited, .serverError, .cancelled]
    self.init(
      outages.contains(cause.kind) ? cause.kind : .invalidCredentials,
      "a credential could not be obtained: \(cause.reason)", underlying: error)
    isFinal = true
  }
}

extension RetrieverError {
  /// The kinds that say nothing about whether the user's credentials are good.
  private static let outages: Set<Kind> = [
    .noConnection, .secureConnection, .timeout, .rateLimited, .serverError, .cancelled,
  ]

  var isOutage: Bool { Self.outages.contains(kind) }

  /// The error for a call whose credential could not be obtained. It is never retried.
  ///
  /// An outage keeps its kind, so that an app can tell it from bad credentials.
  init(obtainingCredential error: any Error) {
    let refusal = error as? RefusedGrant
    let cause = refusal?.cause ?? RetrieverError(wrapping: error)
    let kind = cause.isOutage ? cause.kind : .invalidCredentials
    self.init(kind, "a credential could not be obtained: \(cause.reason)", underlying: refusal?.cause ?? error)
    forbidsRetry = true
    sparesSession = refusal == nil && !cause.needsSignIn
  }
}

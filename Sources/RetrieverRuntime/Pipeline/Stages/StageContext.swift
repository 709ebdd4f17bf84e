import Foundation

/// What the stages know about the call that passes through them. It is a class so that handing it on copies nothing.
final class StageContext: Sendable {
  /// The part that behaviors see too.
  let context: CallContext
  /// The client's behaviors, then the call's own.
  let behaviors: [any RequestBehavior]
  /// When the call is cancelled, if it has a deadline.
  let deadline: Date?
  /// Nil unless a behavior could add the key that makes the request safe to repeat.
  let idempotencyKeys: IdempotencyKeys?
  let receiver: BodyReceiver
  let downloadProgress: BodyReceiver.ProgressHandler?
  let latestExchange: Locked<RecordedExchange?>?
  private let settings: CallSettings
  private let acceptedStatuses: Set<Int>
  private let acceptsRedirects: Bool
  /// The policy of the call's options, which takes the place of the client's.
  private let ownRetryPolicy: RetryPolicy?

  init(_ call: Call, method: HTTPMethod, deadline: Date?) {
    context = call.context
    behaviors = call.behaviors
    settings = call.settings
    self.deadline = deadline
    ownRetryPolicy = call.plan.options.retry
    receiver = BodyReceiver(delivery: call.plan.delivery, limit: call.settings.maximumResponseSize)
    downloadProgress = call.plan.options.downloadProgress
    latestExchange = call.plan.latestExchange
    acceptedStatuses = call.plan.acceptedStatuses
    acceptsRedirects = call.plan.returnsRedirects && call.plan.options.followsRedirects == false

    let behaviorMayAddKey = !call.behaviors.isEmpty && !method.isIdempotent
    idempotencyKeys = behaviorMayAddKey ? IdempotencyKeys() : nil
  }

  var retryPolicy: RetryPolicy { ownRetryPolicy ?? settings.retry }

  /// Whether the reply is one to decode. Any other is retried or becomes an error.
  func accepts(_ response: TransportResponse) -> Bool {
    response.isSuccess || acceptedStatuses.contains(response.status) || (acceptsRedirects && response.isRedirect)
  }
}

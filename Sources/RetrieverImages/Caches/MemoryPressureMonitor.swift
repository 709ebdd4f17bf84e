import Foundation

#if canImport(UIKit) && !os(watchOS)
  import UIKit
#endif

/// Runs a handler whenever the system is short of memory, for as long as it is kept.
final class MemoryPressureMonitor: @unchecked Sendable {
  // The notification that runs the handler. Without UIKit, the system never posts it.
  #if canImport(UIKit) && !os(watchOS)
    static let warning: Notification.Name = UIApplication.didReceiveMemoryWarningNotification
  #else
    static let warning: Notification.Name = .init("RetrieverMemoryWarning")
  #endif

  private let center: NotificationCenter
  private let observer: any NSObjectProtocol
  #if canImport(Darwin)
    private let source: any DispatchSourceMemoryPressure = DispatchSource.makeMemoryPressureSource(
      eventMask: [.warning, .critical])
  #endif

  init(center: NotificationCenter, handler: @escaping @Sendable () -> Void) {
    self.center = center
    observer = center.addObserver(forName: Self.warning, object: nil, queue: nil) { _ in handler() }
    #if canImport(Darwin)
      source.setEventHandler(handler: handler)
      source.activate()
    #endif
  }

  deinit {
    center.removeObserver(observer)
    #if canImport(Darwin)
      source.cancel()
    #endif
  }
}

/// A view that can show an image. `UIImageView` and `NSImageView` conform.
@MainActor
public protocol ImageDisplaying: AnyObject {
  /// Shows an image or a placeholder, or with nil nothing.
  func displayImage(_ image: PlatformImage?)
}

#if canImport(UIKit) && !os(watchOS)
  import UIKit

  extension UIImageView: ImageDisplaying {
    public func displayImage(_ image: UIImage?) { self.image = image }
  }
#elseif canImport(AppKit)
  import AppKit

  extension NSImageView: ImageDisplaying {
    public func displayImage(_ image: NSImage?) { self.image = image }
  }
#endif

import Foundation

/// The number of files and sockets that the process may have open.
///
/// macOS starts a process with 256. Tests run in parallel, and each server and each end of a connection takes some.
enum DescriptorLimit {
  /// The most that macOS accepts, its `OPEN_MAX`.
  private static let wanted: rlim_t = 10_240

  #if canImport(Glibc)
    private static let resource: __rlimit_resource_t = .init(RLIMIT_NOFILE.rawValue)
  #else
    private static let resource: Int32 = RLIMIT_NOFILE
  #endif

  /// Raises the limit as far as the system allows. It never lowers it.
  static func raise() {
    var limit = rlimit()
    guard getrlimit(resource, &limit) == 0, limit.rlim_cur < wanted else { return }

    limit.rlim_cur = min(wanted, limit.rlim_max)
    _ = setrlimit(resource, &limit)
  }
}

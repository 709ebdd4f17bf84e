import Foundation

/// The stack of the current thread.
enum ThreadStack {
  private typealias Addresses = Range<UInt>

  /// Where each thread keeps its stack's addresses, since Linux reads a file to find those of the main thread.
  private static let key: pthread_key_t? = {
    var key = pthread_key_t()
    return pthread_key_create(&key) { free($0) } == 0 ? key : nil
  }()

  /// The bytes that further calls can use, or 0 if that is not known.
  @inline(never)
  static var freeBytes: Int {
    var local: UInt8 = 0
    let position = withUnsafeMutablePointer(to: &local) { UInt(bitPattern: $0) }

    // Stacks grow downwards.
    guard let addresses, addresses.contains(position) else { return 0 }
    return Int(position - addresses.lowerBound)
  }

  private static var addresses: Addresses? {
    guard let key else { return nil }
    if let kept = pthread_getspecific(key) {
      return kept.load(as: Addresses.self)
    }

    guard let found = askSystem(), let memory = malloc(MemoryLayout<Addresses>.size) else { return nil }
    memory.storeBytes(of: found, as: Addresses.self)
    pthread_setspecific(key, memory)
    return found
  }

  private static func askSystem() -> Addresses? {
    #if canImport(Darwin)
      let end = UInt(bitPattern: pthread_get_stackaddr_np(pthread_self()))
      return end - UInt(pthread_get_stacksize_np(pthread_self()))..<end
    #elseif os(Linux)
      // Swift does not import GNU's extensions to the C library.
      typealias GetAttributes = @convention(c) (pthread_t, UnsafeMutablePointer<pthread_attr_t>) -> Int32
      guard let getAttributes: GetAttributes = try? loadedFunction("pthread_getattr_np") else { return nil }

      var attributes = pthread_attr_t()
      guard getAttributes(pthread_self(), &attributes) == 0 else { return nil }
      defer { pthread_attr_destroy(&attributes) }

      var start: UnsafeMutableRawPointer?
      var size = 0
      guard pthread_attr_getstack(&attributes, &start, &size) == 0 else { return nil }
      return UInt(bitPattern: start)..<UInt(bitPattern: start) + UInt(size)
    #else
      return nil
    #endif
  }
}

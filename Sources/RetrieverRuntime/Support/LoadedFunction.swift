#if os(Linux)
  import Foundation

  /// Looks up a C function among the libraries that the process has loaded, and throws if none has it.
  func loadedFunction<Function>(_ name: String) throws -> Function {
    guard let address = dlsym(dlopen(nil, RTLD_LAZY), name) else { throw POSIXError(.ENOSYS) }
    return unsafeBitCast(address, to: Function.self)
  }
#endif

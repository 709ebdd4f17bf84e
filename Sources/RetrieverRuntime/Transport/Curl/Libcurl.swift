#if os(Linux)
  import Foundation

  /// The libcurl that Foundation has loaded. It is bound by name, since its headers are no part of a Swift toolchain.
  struct Libcurl: Sendable {
    typealias Handle = OpaquePointer
    typealias BytesCallback = @convention(c) (UnsafeMutableRawPointer, Int, Int, UnsafeMutableRawPointer) -> Int

    /// The numbers of `CURLOPT_` and `CURLMOPT_` names, which libcurl never changes.
    enum Option: Int32 {
      case poolSize = 6
      case connectionsPerHost = 7
      case noBody = 44
      case upload = 46
      case freshConnection = 74
      case forbidsReuse = 75
      case noSignals = 99
      case hidesProxyHeaders = 265
      case abandonsLookups = 322
      case url = 10002
      case errorBuffer = 10010
      case userAgent = 10018
      case headers = 10023
      case method = 10036
      case encodings = 10102
      case writeContext = 10001
      case readContext = 10009
      case headerContext = 10029
      case seekContext = 10168
      case sendContext = 10313
      case onWrite = 20011
      case onRead = 20012
      case onHeader = 20079
      case onSeek = 20167
      case onSend = 20312
      case uploadLength = 30115
    }

    /// `CURLMsg`, which only ever says that a transfer has ended.
    typealias Message = (kind: Int32, transfer: Handle, result: Int32)

    /// Nil where libcurl is older than 7.68 or linked statically. The two `set` functions are variadic in C, which only
    /// these architectures call like any other function.
    static let loaded: Libcurl? = {
      #if arch(x86_64) || arch(arm64)
        try? Libcurl()
      #else
        nil
      #endif
    }()

    let makeTransfer: @Sendable @convention(c) () -> Handle?
    let setOnTransfer: @Sendable @convention(c) (Handle, Int32, Int) -> Int32
    let freeTransfer: @Sendable @convention(c) (Handle) -> Void
    let appendToList: @Sendable @convention(c) (Handle?, UnsafePointer<CChar>) -> Handle?
    let freeList: @Sendable @convention(c) (Handle?) -> Void
    let makePool: @Sendable @convention(c) () -> Handle?
    let setOnPool: @Sendable @convention(c) (Handle, Int32, Int) -> Int32
    let add: @Sendable @convention(c) (Handle, Handle) -> Int32
    let remove: @Sendable @convention(c) (Handle, Handle) -> Int32
    let perform: @Sendable @convention(c) (Handle, UnsafeMutablePointer<Int32>) -> Int32
    let nextMessage: @Sendable @convention(c) (Handle, UnsafeMutablePointer<Int32>) -> UnsafeRawPointer?
    let poll: @Sendable @convention(c) (Handle, Handle?, UInt32, Int32, UnsafeMutablePointer<Int32>?) -> Int32
    let wake: @Sendable @convention(c) (Handle) -> Int32

    private init() throws {
      let program: UnsafeMutableRawPointer? = dlopen(nil, RTLD_LAZY)
      func function<Function>(_ name: String) throws -> Function {
        guard let address = dlsym(program, "curl_" + name) else { throw POSIXError(.ENOSYS) }
        return unsafeBitCast(address, to: Function.self)
      }
      makeTransfer = try function("easy_init")
      setOnTransfer = try function("easy_setopt")
      freeTransfer = try function("easy_cleanup")
      appendToList = try function("slist_append")
      freeList = try function("slist_free_all")
      makePool = try function("multi_init")
      setOnPool = try function("multi_setopt")
      add = try function("multi_add_handle")
      remove = try function("multi_remove_handle")
      perform = try function("multi_perform")
      nextMessage = try function("multi_info_read")
      poll = try function("multi_poll")
      wake = try function("multi_wakeup")
      let initialize: @convention(c) (Int) -> Int32 = try function("global_init")
      let allSubsystems: Int = 3
      guard initialize(allSubsystems) == 0 else { throw POSIXError(.ENOSYS) }
    }
  }
#endif

#if os(Linux)
  /// How a transfer ended. Each is named as in libcurl's manual, without `CURLE_`.
  ///
  /// It is no enum, since libcurl has many more codes than these and adds to them.
  struct CurlCode: Equatable {
    let rawValue: Int32

    static let ok: CurlCode = .init(rawValue: 0)
    static let unsupportedProtocol: CurlCode = .init(rawValue: 1)
    static let urlMalformat: CurlCode = .init(rawValue: 3)
    static let couldntResolveProxy: CurlCode = .init(rawValue: 5)
    static let couldntResolveHost: CurlCode = .init(rawValue: 6)
    static let couldntConnect: CurlCode = .init(rawValue: 7)
    static let weirdServerReply: CurlCode = .init(rawValue: 8)
    static let partialFile: CurlCode = .init(rawValue: 18)
    static let readError: CurlCode = .init(rawValue: 26)
    static let outOfMemory: CurlCode = .init(rawValue: 27)
    static let operationTimedOut: CurlCode = .init(rawValue: 28)
    static let abortedByCallback: CurlCode = .init(rawValue: 42)
    static let gotNothing: CurlCode = .init(rawValue: 52)
    static let sslCertProblem: CurlCode = .init(rawValue: 58)
    static let peerFailedVerification: CurlCode = .init(rawValue: 60)
    static let badContentEncoding: CurlCode = .init(rawValue: 61)
    static let sslCACertBadFile: CurlCode = .init(rawValue: 77)
    static let sslPinnedPubKeyNotMatch: CurlCode = .init(rawValue: 90)
    static let http2Stream: CurlCode = .init(rawValue: 92)
    static let sslClientCert: CurlCode = .init(rawValue: 98)
    static let tooLarge: CurlCode = .init(rawValue: 100)
  }
#endif

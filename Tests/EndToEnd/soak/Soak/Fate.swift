/// What the server does with one request. About one in seven fails, and one in twenty is redirected.
enum Fate {
  case resetConnection, closeConnection, truncate, stall
  case unauthorized, rateLimited, serverError
  /// A 307, which asks for the same request at another address.
  case moved
  /// A 303, which says that a write is done and where to get its result.
  case seeOther
  case answer

  /// Each range is a fate's share of 1,000 rolls.
  init(roll: Int) {
    self =
      switch roll {
      case 0..<20: .resetConnection
      case 20..<40: .closeConnection
      case 40..<60: .truncate
      case 60..<63: .stall
      case 63..<83: .unauthorized
      case 83..<113: .rateLimited
      case 113..<143: .serverError
      case 143..<168: .moved
      case 168..<193: .seeOther
      default: .answer
      }
  }

  /// Whether a write takes effect. It does unless the reply says otherwise, which is the worst case for a client.
  var carriesOutWrite: Bool { ![.unauthorized, .rateLimited, .moved].contains(self) }

  var isRedirect: Bool { self == .moved || self == .seeOther }
}

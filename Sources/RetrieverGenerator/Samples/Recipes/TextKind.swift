/// What a string is for. `SampleText` in RetrieverTesting has the same cases, and makes up text for each.
enum TextKind: String {
  case person, firstName, lastName, username, name, title, prose, slug
  case email, url, imageURL, hostname, phone, uuid, date, dateTime
  case street, city, country, countryCode, postalCode, currency, language, color

  /// The length that a schema must allow for a kind that cannot be cut. No made-up value of such a kind is longer.
  static let longestUncut: Int = 64

  /// Whether it still makes sense when it is cut or padded to a length.
  var isFreeText: Bool {
    switch self {
    case .person, .firstName, .lastName, .username, .name, .title, .prose, .slug, .street, .city, .country: true
    default: false
    }
  }

  var isTime: Bool { self == .date || self == .dateTime }

  /// The lengths that its values have, for a kind that is not free text.
  var lengths: ClosedRange<Int> {
    switch self {
    case .uuid: 36...36
    case .date: 10...10
    case .dateTime: 20...20
    case .countryCode, .language: 2...2
    case .currency: 3...3
    case .postalCode: 5...5
    case .color: 7...7
    case .phone: 12...12
    default: 10...Self.longestUncut
    }
  }

  /// Nil for a format that has no kind.
  init?(format: String) {
    switch format {
    case "date-time": self = .dateTime
    case "date": self = .date
    case "uuid": self = .uuid
    case "uri", "url", "iri", "uri-reference", "iri-reference": self = .url
    case "email", "idn-email": self = .email
    case "hostname", "idn-hostname": self = .hostname
    default: return nil
    }
  }
}

import Foundation

/// Makes up text for each `TextKind` of the generator. Hosts and phone numbers are those reserved for examples.
enum SampleText: String {
  case person, firstName, lastName, username, name, title, prose, slug
  case email, url, imageURL, hostname, phone, uuid, date, dateTime
  case street, city, country, countryCode, postalCode, currency, language, color

  private static let firstNames: [String] = words("Ada Bruno Chloe Dev Elena Farid Grace Hiro Ines Jonas Kemi Liam Mei")
  private static let lastNames: [String] = words("Abara Berg Costa Dubois Evans Fischer Garcia Haddad Ito Jensen Khan")
  private static let adjectives: [String] = words("Amber Brisk Cedar Dusky Early Fern Golden Hazel Ivory Jade Misty")
  private static let nouns: [String] = words(
    "Acorn Brook Comet Dune Ember Finch Grove Harbor Isle Lark Maple Otter Pine")
  private static let verbs: [String] = words("Plan Review Visit Update Explore Finish Share")
  private static let cities: [String] = words("Lisbon Osaka Nairobi Toronto Lyon Austin Leeds")
  private static let countries: [String] = words("Portugal Japan Kenya Canada France")
  private static let sentences: [String] = [
    "A firm favorite since the day it arrived.",
    "Quiet in the morning, and livelier after lunch.",
    "It took longer than planned, but the result was worth the wait.",
    "Ask for the details before Friday.",
    "Small, sturdy and easy to get along with.",
    "The second visit went much better than the first.",
    "There is more to this one than meets the eye.",
  ]
  /// The seconds from 1970 to the start and the end of 2025.
  private static let times: ClosedRange<Int64> = 1_735_689_600...1_767_225_599

  /// With `lengths`, the text is cut or padded to fit. It is all ASCII.
  func text(seed: SampleSeed, lengths: ClosedRange<Int>?) -> String {
    var text = text(seed: seed)
    guard let lengths else { return text }

    while text.count < lengths.lowerBound {
      text += self == .prose ? " " + text : text
    }
    guard text.count > lengths.upperBound else { return text }

    // Cutting may remove what made the text differ from the others, so a count takes its end.
    let count = self == .prose ? "" : String(String(seed.index + 1).suffix(lengths.upperBound))
    return text.prefix(lengths.upperBound - count.count) + count
  }

  private func text(seed: SampleSeed) -> String {
    switch self {
    case .person: Self.pair(Self.firstNames, Self.lastNames, seed: seed)
    case .firstName: seed.next(of: Self.firstNames)
    case .lastName: seed.next(of: Self.lastNames)
    case .username: Self.person.joined(by: "_", seed: seed)
    case .name: Self.pair(Self.adjectives, Self.nouns, seed: seed)
    case .title: "\(seed.next(of: Self.verbs)) the \(Self.name.joined(by: " ", seed: seed))"
    case .prose: Self.paragraph(seed: seed)
    case .slug: Self.name.joined(by: "-", seed: seed)
    case .email: "\(Self.person.joined(by: ".", seed: seed))@example.com"
    case .url: "https://example.com/\(Self.slug.text(seed: seed))"
    case .imageURL: "https://example.com/images/\(Self.slug.text(seed: seed)).jpg"
    case .hostname: "\(Self.slug.text(seed: seed)).example.com"
    case .phone: String(format: "+120255501%02lld", seed.random(in: 0...99))
    case .uuid: String(format: "%08llx-0000-4000-8000-%012lx", seed.random(in: 0...Int64(Int32.max)), seed.index + 1)
    case .date: String(Self.dateTime.text(seed: seed).prefix { $0 != "T" })
    case .dateTime: Date(timeIntervalSince1970: Double(seed.random(in: Self.times))).ISO8601Format()
    case .street: "\(seed.random(in: 1...240)) \(seed.next(of: Self.nouns)) Street"
    case .city: seed.next(of: Self.cities)
    case .country: seed.next(of: Self.countries)
    case .countryCode: seed.next(of: ["PT", "JP", "KE", "CA", "FR"])
    case .postalCode: String(seed.random(in: 10_000...99_999))
    case .currency: seed.next(of: ["USD", "EUR", "GBP", "JPY"])
    case .language: seed.next(of: ["en", "fr", "ja", "pt"])
    case .color: String(format: "#%06llx", seed.random(in: 0...0xFF_FFFF))
    }
  }

  /// The words of this kind in lower case, with a separator between them.
  private func joined(by separator: String, seed: SampleSeed) -> String {
    text(seed: seed).lowercased().replacingOccurrences(of: " ", with: separator)
  }

  /// Two words that no other index gives. The lists' lengths share no factor, so stepping through both meets every
  /// pair, and after that a number follows.
  private static func pair(_ firsts: [String], _ seconds: [String], seed: SampleSeed) -> String {
    let pairCount = firsts.count * seconds.count
    let step = seed.start(below: pairCount) + seed.index
    let words = "\(firsts[step % firsts.count]) \(seconds[step % seconds.count])"
    return seed.index < pairCount ? words : "\(words) \(seed.index / pairCount + 1)"
  }

  /// One to three sentences, so that a layout meets both short and long text.
  private static func paragraph(seed: SampleSeed) -> String {
    let start = seed.start(below: sentences.count) + seed.index
    return (0..<Int(seed.random(in: 1...3))).map { sentences[(start + $0) % sentences.count] }.joined(separator: " ")
  }

  private static func words(_ text: String) -> [String] { text.components(separatedBy: " ") }
}

/// What a property's name says about its values.
struct PropertyMeaning: Hashable {
  /// Plausible numbers, with the decimal places that they have where a fraction is allowed.
  struct Numbers {
    let range: ClosedRange<Double>
    var places: Int = 0
  }

  static let nameless: PropertyMeaning = .init(key: "", owner: "")

  private static let identifierWords: Set<String> = ["id", "uuid", "guid", "uid", "pk"]
  private static let labels: Set<String> = ["name", "title", "slug", "number", "key", "username", "login"]
  private static let people: Set<String> = ReservedNames.words(
    "user person customer author owner member contact employee seller buyer profile admin patient student")
  private static let pictures: Set<String> = ReservedNames.words("image photo avatar icon logo picture thumbnail")
  /// The seconds from 1970 to the start and the end of 2025.
  private static let unixTimes: ClosedRange<Double> = 1_735_689_600...1_767_225_599

  private static let kindsByEnding: [String: TextKind] = table([
    (.firstName, "firstname givenname"), (.lastName, "lastname familyname surname"),
    (.username, "username login handle nickname"), (.name, "name label"), (.title, "title subject headline"),
    (.prose, "description about body bio summary comment message note notes text content detail details caption"),
    (.slug, "slug"), (.email, "email emailaddress"), (.url, "url uri href link website homepage"),
    (.hostname, "host hostname domain"), (.phone, "phone phonenumber telephone mobile"), (.uuid, "uuid guid"),
    (.date, "date birthday"), (.dateTime, "at timestamp created updated modified"),
    (.street, "street line1 streetaddress"), (.city, "city town"), (.country, "country"),
    (.countryCode, "countrycode"), (.postalCode, "zip zipcode postcode postalcode"),
    (.currency, "currency currencycode"), (.language, "language locale lang"), (.color, "color colour"),
  ])
  private static let numbersByEnding: [String: Numbers] = table([
    (Numbers(range: 5...900, places: 2), "price cost amount fee balance subtotal"),
    (Numbers(range: 1...5, places: 1), "rating stars"), (Numbers(range: 0...100), "percent percentage progress score"),
    (Numbers(range: -60...60, places: 4), "lat latitude"), (Numbers(range: -170...170, places: 4), "lng lon longitude"),
    (Numbers(range: 1...80), "age"), (Numbers(range: 1_990...2_025), "year"), (Numbers(range: 1...12), "month"),
    (Numbers(range: 1...28), "day"), (Numbers(range: 1...9), "quantity"), (Numbers(range: 0...250), "count"),
    (Numbers(range: unixTimes), "at timestamp created updated modified date"),
  ])

  /// The words of the property's key, in lower case.
  private let words: [String]
  private let belongsToPerson: Bool

  /// `owner` is the name of the type that has the property.
  init(key: String, owner: String) {
    words = Self.words(of: key)
    belongsToPerson = Self.words(of: owner).last.map(Self.people.contains) ?? false
  }

  /// Whether it is an ID, of its own model or of another.
  var isIdentifier: Bool { words.last.map(Self.identifierWords.contains) ?? false }

  /// Whether it is the ID of another model, as `seller_id` is.
  var isReference: Bool { isIdentifier && words.count > 1 }

  /// Whether it tells one model from the others, so that no sample should lack it.
  var identifiesModel: Bool { words.count == 1 && (isIdentifier || Self.labels.contains(words[0])) }

  var isAboutPicture: Bool { words.contains(where: Self.pictures.contains) }

  var textKind: TextKind? {
    let kind = entry(in: Self.kindsByEnding)
    let isAboutPerson = belongsToPerson || words.contains(where: Self.people.contains)
    return kind == .name && isAboutPerson ? .person : kind
  }

  var numbers: Numbers? { entry(in: Self.numbersByEnding) }

  /// The entry for the last two words, or else for the last.
  private func entry<Value>(in table: [String: Value]) -> Value? {
    table[words.suffix(2).joined()] ?? words.last.flatMap { table[$0] }
  }

  private static func words(of name: String) -> [String] {
    WordSplitter.split(name, spellingSymbols: false).map { $0.lowercased() }
  }

  private static func table<Value>(_ rows: [(value: Value, endings: String)]) -> [String: Value] {
    let entries = rows.flatMap { row in ReservedNames.words(row.endings).map { ($0, row.value) } }
    return Dictionary(entries) { first, _ in first }
  }
}

import Foundation

/// The spec's models as other generators emit them: synthesized `Codable`, and unions that switch on a tag or try
/// each case.
enum Baseline {
  static var decoder: JSONDecoder {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    return decoder
  }

  static var encoder: JSONEncoder {
    let encoder = JSONEncoder()
    encoder.dateEncodingStrategy = .iso8601
    return encoder
  }

  enum Country: String, Codable {
    case au = "AU"
    case br = "BR"
    case ca = "CA"
    case de = "DE"
    case es = "ES"
    case fr = "FR"
    case gb = "GB"
    case ie = "IE"
    case it = "IT"
    case jp = "JP"
    case nl = "NL"
    case us = "US"
  }

  struct Breeder: Codable, Hashable {
    let id: Int
    let accountID: UUID
    let name: String
    let email: String
    let about: String
    let country: Country
    let isVerified: Bool
    let rating: Double
    let litterCount: Int
    let joinedAt: Date
    let kennel: String?
    let breeds: [String]
  }

  struct Offer: Codable, Equatable {
    let id: Int
    let title: String
    let cost: Decimal
    let imageURL: URL
  }

  struct Post: Codable, Equatable {
    let id: PostID
    let author: Author
    let postedAt: Date
    let blocks: [Block]
    let replies: [Post]
  }

  struct Author: Codable, Equatable {
    let id: Int
    let name: String
  }

  struct Paragraph: Codable, Equatable {
    let type: String
    let text: String
  }

  struct Photo: Codable, Equatable {
    let type: String
    let file: String
    let width: Int
    let height: Int
    let caption: String?
  }

  struct Quote: Codable, Equatable {
    let type: String
    let author: Author
    let blocks: [Block]
  }

  enum PostID: Codable, Equatable {
    case integer(Int)
    case string(String)

    init(from decoder: any Decoder) throws {
      self = try (try? Int(from: decoder)).map(PostID.integer) ?? .string(String(from: decoder))
    }

    func encode(to encoder: any Encoder) throws {
      switch self {
      case .integer(let value): try value.encode(to: encoder)
      case .string(let value): try value.encode(to: encoder)
      }
    }
  }

  enum Block: Codable, Equatable {
    case paragraph(Paragraph)
    case photo(Photo)
    case quote(Quote)

    private enum CodingKeys: CodingKey { case type }

    init(from decoder: any Decoder) throws {
      switch try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .type) {
      case "paragraph": self = .paragraph(try Paragraph(from: decoder))
      case "photo": self = .photo(try Photo(from: decoder))
      case "quote": self = .quote(try Quote(from: decoder))
      default: throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "no such tag"))
      }
    }

    func encode(to encoder: any Encoder) throws {
      switch self {
      case .paragraph(let value): try value.encode(to: encoder)
      case .photo(let value): try value.encode(to: encoder)
      case .quote(let value): try value.encode(to: encoder)
      }
    }
  }
}

/// Decides every choice in one part of one sample. It follows from the part's place alone, so it is the same on every
/// run, and a new property leaves the values of the others as they were.
struct SampleSeed {
  // The constants of the FNV-1a hash and of the SplitMix64 generator.
  private static let hashBasis: UInt64 = 0xCBF2_9CE4_8422_2325
  private static let hashPrime: UInt64 = 0x0000_0100_0000_01B3
  private static let increment: UInt64 = 0x9E37_79B9_7F4A_7C15
  private static let multipliers: [UInt64] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB]
  private static let shifts: [UInt64] = [30, 27]
  private static let lastShift: UInt64 = 31

  private static let presencePeriod: Int = 3

  /// Counts the values that are made for this place, from 0.
  private(set) var index: Int
  /// Counts those of them that made the same choices on the way here.
  private var turn: Int
  private var placeHash: UInt64 = SampleSeed.hashBasis

  init(index: Int) {
    self.index = index
    turn = index
  }

  /// The seed of a named part.
  func part(_ name: String) -> SampleSeed {
    var inner = self
    inner.placeHash = name.utf8.reduce(placeHash) { ($0 ^ UInt64($1)) &* Self.hashPrime }
    return inner
  }

  /// The seed of an element of a list that has at most `most` elements.
  func element(_ position: Int, of most: Int) -> SampleSeed {
    var inner = self
    inner.index = index * most + position
    inner.turn = turn + position
    return inner
  }

  /// The seed inside whichever of this many options was chosen.
  func inside(choiceOf count: Int) -> SampleSeed {
    var inner = self
    inner.turn = turn / count
    return inner
  }

  /// Whether an optional member is left empty, which it is one time in three. The first sample has every member.
  var isEmptyTurn: Bool { index > 0 && presenceStep % Self.presencePeriod == Self.presencePeriod - 1 }

  /// The seed inside an optional member. Its empty turns are not counted, or one of three options would never show.
  var insideOptional: SampleSeed {
    var inner = self
    inner.turn = turn - presenceStep / Self.presencePeriod
    return inner
  }

  private var presenceStep: Int { part("presence").start(below: Self.presencePeriod) + turn }

  /// Goes through the options in turn, so that a few samples show them all.
  func next<Option>(of options: [Option]) -> Option { options[(start(below: options.count) + turn) % options.count] }

  /// Where this place starts counting, so that two properties do not move in step.
  func start(below limit: Int) -> Int { Int(Self.mixed(placeHash) % UInt64(limit)) }

  /// It works in 64 bits, so that a watch's narrower `Int` gives the same values.
  func random(in range: ClosedRange<Int64>) -> Int64 {
    let bits = Self.mixed(placeHash &+ UInt64(index + 1) &* Self.increment)
    let count = UInt64(range.upperBound - range.lowerBound) + 1
    return range.lowerBound + Int64(bits % count)
  }

  private static func mixed(_ value: UInt64) -> UInt64 {
    let bits = zip(shifts, multipliers).reduce(value) { bits, step in (bits ^ (bits >> step.0)) &* step.1 }
    return bits ^ (bits >> lastShift)
  }
}

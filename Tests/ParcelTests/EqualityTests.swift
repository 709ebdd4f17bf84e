import Foundation
import ParcelAPI
import SeededRandom
import Testing

struct EqualityTests {
  @Test func anyTwoValuesOfAPropertyAreEqualWhenTheyAreWrittenAlike() {
    for edits in ParcelEdits.all {
      let parcels = edits.map { edit in
        var parcel = Parcel.plain
        edit(&parcel)
        return parcel
      }
      for left in parcels {
        for right in parcels {
          expectAgreement(left, right)
        }
      }
      #expect(Set(parcels).count > 1)
    }
  }

  @Test(arguments: 0..<4 as Range<UInt64>)
  func randomParcelsAreEqualWhenTheyAreWrittenAlike(seed: UInt64) {
    let properties = ParcelEdits.all
    var dice = SplitMix64(seed: seed)
    var equalCount = 0
    let rounds = 300

    for _ in 0..<rounds {
      var left = Parcel.plain
      for _ in 0..<30 {
        let edits = dice.pick(properties)
        dice.pick(edits)(&left)
      }

      var right = left
      let edits = dice.pick(properties)
      dice.pick(edits)(&left)
      dice.pick(edits)(&right)

      expectAgreement(left, right)
      equalCount += left == right ? 1 : 0
    }
    #expect((rounds / 10...rounds * 9 / 10).contains(equalCount))
  }

  @Test func binaryContentIsComparedByItsBytesOrItsPath() {
    let file = URL(fileURLWithPath: "/parcels/a")
    let contents: [BinaryContent] = [
      .data(Data()), .data(Data("a".utf8)), .data(Data([0xFF])), .data(Data("a".utf8), filename: "a"),
      .data(Data("a".utf8), contentType: "a"), .file(file), .file(file, filename: "b"),
      .file(file.appending(path: "a")),
    ]
    for (leftIndex, left) in contents.enumerated() {
      for (rightIndex, right) in contents.enumerated() {
        #expect((_Box.holding(left) == _Box.holding(right)) == (leftIndex == rightIndex))
      }
    }
  }

  @Test func comparingStopsAtTheFirstDifference() {
    struct Tripwire: JSONConvertible {
      func _compare(with other: Tripwire, in comparison: inout _Comparison) { Issue.record("it was compared") }

      func _write(to json: _JSONWriter) { Issue.record("it was written") }
    }

    let left = _Box.holding([[], [Tripwire()]])
    let right = _Box.holding([[Tripwire()], [Tripwire()]])
    #expect(left != right)
  }

  @Test func comparingAndHashingDeepParcelsFitsASmallStack() async {
    let left = nested(600, name: "a")
    let same = nested(600, name: "a")
    let different = nested(600, name: "b")

    let results = await withCheckedContinuation { continuation in
      let thread = Thread {
        continuation.resume(returning: [left == same, left.hashValue == same.hashValue, left != different])
      }
      thread.stackSize = 512 * 1_024
      thread.start()
    }
    #expect(results == [true, true, true])
  }

  private func nested(_ depth: Int, name: String) -> Parcel {
    (0..<depth).reduce(Parcel(name: name, note: nil, content: .null)) { inner, _ in
      var outer = Parcel.plain
      outer.inner = inner
      return outer
    }
  }

  private func expectAgreement(_ left: Parcel, _ right: Parcel) {
    let leftJSON = _JSONWriter.write(left, for: .comparison).data
    let rightJSON = _JSONWriter.write(right, for: .comparison).data
    let pair: Comment = "\(String(decoding: leftJSON, as: UTF8.self)), \(String(decoding: rightJSON, as: UTF8.self))"

    #expect((left == right) == (leftJSON == rightJSON), pair)
    #expect((left.hashValue == right.hashValue) == (leftJSON == rightJSON), pair)
  }
}

import Foundation
import RetrieverRuntime

/// How a call's arguments differ from those of a recorded one.
struct ArgumentComparison {
  /// The places that rule the recording out, such as `body.name`.
  private(set) var differences: [String] = []
  /// How many values agree only because the recording hides them, or they may be the client's own.
  private(set) var doubts: Int = 0
  private let hiddenNames: FieldNames
  /// Only the recorder's own entries have stand-ins.
  private let mayHaveStandIns: Bool

  init(recorded: ReplayableCall, call: CallArguments, wire: TransportRequest, hiddenNames: FieldNames) {
    self.hiddenNames = hiddenNames
    mayHaveStandIns = recorded.entry.operation != nil

    let keys = Set(recorded.arguments.values.keys).union(call.values.keys)
    for key in keys.sorted(by: { $0.name < $1.name }) where !Self.isIgnored(key, in: wire) {
      let old = recorded.arguments.values[key]
      let new = call.values[key]

      let isBodyLeftOut = key.place == .body && recorded.entry.request.body == nil
      // A header may have been the recording client's own, and a browser adds parameters to get past its cache.
      let wasAddedByClient = new == nil && (!key.isDeclared || (key.place == .header && Self.isStandIn(old)))
      // Such a header may be a credential, but also a cursor or a partition key, so an equal one is preferred.
      let mayBeCredential = key.place == .header && wire.holdsSecret(header: key.name) && old != new
      if isBodyLeftOut || wasAddedByClient || mayBeCredential {
        doubts += 1
      } else {
        compare(old, new, name: key.name, path: key.description)
      }
    }
  }

  /// Credentials and idempotency keys differ from run to run.
  private static func isIgnored(_ key: CallArguments.Key, in wire: TransportRequest) -> Bool {
    switch key.place {
    case .header:
      wire.secretHeaders.contains(key.name.lowercased()) || HTTPHeaders.isSameName(key.name, "Idempotency-Key")
    case .query: wire.secretQueryNames.contains(key.name)
    default: false
    }
  }

  private static func isStandIn(_ value: JSONValue?) -> Bool { value?.string.map(StandIns.isStandIn) ?? false }

  private mutating func compare(_ old: JSONValue?, _ new: JSONValue?, name: String, path: String) {
    guard old != new else { return }
    guard let old, let new else { return differences.append(path) }

    if mayHaveStandIns, Self.standForDifferentValues(old, new) {
      differences.append(path)
    } else if hiddenNames.contains(name) {
      doubts += 1
    } else if let oldMembers = old.object, let newMembers = new.object {
      for key in Set(oldMembers.keys).union(newMembers.keys).sorted() {
        compare(oldMembers[key], newMembers[key], name: key, path: "\(path).\(key)")
      }
    } else if let oldElements = old.array, let newElements = new.array, oldElements.count == newElements.count {
      for index in oldElements.indices {
        compare(oldElements[index], newElements[index], name: name, path: "\(path)[\(index)]")
      }
    } else if name == "base64", let oldFile = Self.contents(ofFile: old), let newFile = Self.contents(ofFile: new) {
      // Chrome leaves the files out of a multipart body.
      compare(oldFile == "" ? newFile : oldFile, newFile, name: "", path: path)
    } else if !Self.areSpellingsOfOneValue(old, new) {
      if mayHaveStandIns, Self.value(old, mayHide: new) {
        doubts += 1
      } else {
        differences.append(path)
      }
    }
  }

  /// A call has a stand-in when it sends back what a replayed reply gave it, such as a cursor or an ID.
  private static func standForDifferentValues(_ old: JSONValue, _ new: JSONValue) -> Bool {
    guard let recorded = old.scalarText, let sent = new.scalarText, recorded != sent else { return false }
    return StandIns.isStandIn(sent) && StandIns.isStandIn(recorded)
  }

  private static func contents(ofFile base64: JSONValue) -> JSONValue? {
    let bytes = base64.string.flatMap { Data(base64Encoded: $0) }
    return bytes.flatMap { String(data: $0, encoding: .isoLatin1) }.map(JSONValue.parsedOrString)
  }

  /// Another client may write a time with another offset, or a UUID in capitals.
  private static func areSpellingsOfOneValue(_ old: JSONValue, _ new: JSONValue) -> Bool {
    guard let old = old.string, let new = new.string else { return false }
    if let date = old.decoded(as: Date.self) {
      return date == new.decoded(as: Date.self)
    }
    return UUID(uuidString: old).map { $0 == UUID(uuidString: new) } ?? false
  }

  private static func value(_ old: JSONValue, mayHide new: JSONValue) -> Bool {
    guard let recorded = old.scalarText else { return false }
    return StandIns.isStandIn(recorded) || StandIns.text(recorded, mayHide: new.scalarText ?? "")
  }
}

import RetrieverGenerator

/// The changes between two specs, in each form that `retriever diff` prints.
package struct ChangeReport {
  private static let mostOperationsShown: Int = 8
  private static let mostDeclarationsShown: Int = 3
  private static let toleranceNote: String =
    "With `.tolerant` the call succeeds, without the values that it cannot read."

  private let changes: [Change]
  /// What goes before the paths of each spec's files, such as a revision.
  package var oldPathPrefix: String = ""
  package var newPathPrefix: String = ""

  init(changes: [Change]) {
    self.changes = changes
  }

  package var breaksAnything: Bool { changes.contains(where: \.isBreaking) }

  package var text: String {
    let blocks = sections.map { section in
      let entries = section.changes.map { change in
        let lines = ["\(location(of: change)): \(change.sentence)"] + details(of: change)
        return lines.joined(separator: "\n    ")
      }
      return "\(section.title):\n\n" + entries.joined(separator: "\n")
    }
    return (blocks + [summary]).joined(separator: "\n\n") + "\n"
  }

  package var markdown: String {
    let blocks = sections.map { section in
      let entries = section.changes.map { change in
        let lines = ["- \(change.sentence) (\(location(of: change).asCode))"] + details(of: change)
        return lines.joined(separator: "\n  - ")
      }
      return "### \(section.title)\n\n" + entries.joined(separator: "\n")
    }
    return (["## API changes", summary] + blocks).joined(separator: "\n\n") + "\n"
  }

  package var json: String {
    guard !changes.isEmpty else { return "[]\n" }
    return "[\n  " + changes.map(jsonObject).joined(separator: ",\n  ") + "\n]\n"
  }

  private var sections: [(title: String, changes: [Change])] {
    let all = [
      (title: "Breaks apps that are already built", changes: changes.filter(\.breaksWire)),
      (title: "Breaks Swift code only", changes: changes.filter { $0.breaksSource && !$0.breaksWire }),
      (title: "Breaks nothing", changes: changes.filter { !$0.isBreaking }),
    ]
    return all.filter { !$0.changes.isEmpty }
  }

  private var summary: String {
    guard !changes.isEmpty else { return "Nothing changed for an app or its code." }

    let noun = changes.count == 1 ? "change" : "changes"
    let wireCount = changes.count(where: \.breaksWire)
    let sourceCount = changes.count(where: \.breaksSource)
    return "\(changes.count) \(noun): \(wireCount) breaking built apps, \(sourceCount) breaking Swift code."
  }

  private func jsonObject(for change: Change) -> String {
    var breaks = change.breaksWire ? ["wire"] : []
    if change.breaksSource {
      breaks.append("source")
    }

    let message = ([change.sentence] + notes(on: change, mostDeclarations: .max)).joined(separator: " ")
    let members = [
      "\"message\": \(message.jsonQuoted)",
      "\"operations\": \(jsonList(change.operations.sorted()))",
      "\"location\": \(location(of: change).jsonQuoted)",
      "\"breaks\": \(jsonList(breaks))",
    ]
    return "{\(members.joined(separator: ", "))}"
  }

  private func jsonList(_ texts: [String]) -> String { "[\(texts.map(\.jsonQuoted).joined(separator: ", "))]" }

  private func location(of change: Change) -> String {
    let place = change.subject.shownAt
    let prefix = place.side == .old ? oldPathPrefix : newPathPrefix
    return "\(prefix)\(place.location.path):\(place.location.line):\(place.location.column)"
  }

  private func details(of change: Change) -> [String] {
    let notes = notes(on: change, mostDeclarations: Self.mostDeclarationsShown)
    guard !change.operations.isEmpty else { return notes }

    let operations = change.operations.sorted().map(\.asCode)
    return notes + ["Reaches \(shortened(operations, to: Self.mostOperationsShown))."]
  }

  private func notes(on change: Change, mostDeclarations: Int) -> [String] {
    var notes: [String] = []
    if !change.declarations.isEmpty {
      let heading = change.breaksSource ? "Breaks Swift" : "In Swift"
      notes.append("\(heading): \(shortened(change.declarations.map(words), to: mostDeclarations)).")
    }
    if change.breaksWire && change.isTolerated {
      notes.append(Self.toleranceNote)
    }
    return notes
  }

  private func words(for declaration: Change.Declaration) -> String {
    guard let before = declaration.before else { return "\((declaration.after ?? "").asCode) is new" }
    guard let after = declaration.after else { return "\(before.asCode) is gone" }
    return before == after ? before.asCode : "\(before.asCode) becomes \(after.asCode)"
  }

  private func shortened(_ items: [String], to limit: Int) -> String {
    let shown = items.prefix(limit).joined(separator: ", ")
    return items.count > limit ? "\(shown) and \(items.count - limit) more" : shown
  }
}

import RetrieverGenerator

extension [Int: Int] {
  /// Adds the position in `new` for each position in `old` that has none yet, where a free item has the same key.
  mutating func pair<Item>(_ old: [Item], _ new: [Item], by key: (Item) -> String?) {
    guard count < old.count else { return }

    let taken = Set(values)
    var free: [String: Int] = [:]
    for position in new.indices.reversed() where !taken.contains(position) {
      if let key = key(new[position]) {
        free[key] = position
      }
    }

    for position in old.indices where self[position] == nil {
      self[position] = key(old[position]).flatMap { free.removeValue(forKey: $0) }
    }
  }
}

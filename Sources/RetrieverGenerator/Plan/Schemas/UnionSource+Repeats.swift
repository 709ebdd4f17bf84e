extension UnionSource {
  /// The union without the inline branches that repeat an earlier one word for word, and so could never be chosen.
  var withoutRepeats: UnionSource {
    // Writing out a branch is slow, so only those that look alike are compared.
    let lookalikes = Dictionary(grouping: alternatives) { Self.glance(at: $0.declared) }

    var seen = Set<String>()
    let distinct = alternatives.filter { alternative in
      let branch = alternative.declared
      let mayRepeat = branch.name == nil && lookalikes[Self.glance(at: branch)]?.count != 1
      guard mayRepeat, let text = branch.text else { return true }

      // The same reference may lead elsewhere from another file.
      return seen.insert(branch.location.path + text.jsonText).inserted
    }
    return UnionSource(schema: schema, alternatives: distinct, discriminator: discriminator)
  }

  private static func glance(at branch: Schema) -> String {
    "\(branch.title ?? "") \(branch.properties.count)"
  }
}

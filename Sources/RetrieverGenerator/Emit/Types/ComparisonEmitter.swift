/// Prints the method with which `==` finds out whether two models would be written alike, without writing them.
struct ComparisonEmitter {
  private static let parameterNames: Set<String> = ["other", "comparison"]

  let types: TypeCatalog
  let out: SourcePrinter

  /// A tuple with optional elements gets none, and is compared as it is written, since its positions can shift.
  func emit(for structure: Structure) {
    guard !structure.isTuple || structure.properties.allSatisfy(\.isRequired) else { return }

    emitMethod {
      for property in structure.properties {
        emitComparison(of: property)
      }
      if let rest = structure.rest {
        let values = bothValues(of: rest.name)
        if structure.isTuple {
          out.line("comparison.add(\(values))")
        } else {
          out.list("comparison.addRest(\(values), besides: [", structure.keyLiterals, "])")
        }
      }
    }
  }

  /// Different cases can be written alike, so the JSON decides between those.
  func emit(for union: Union) {
    emitMethod {
      out.switchOver("(self, other)") {
        for branch in union.branches {
          emitComparison(of: branch)
        }
        out.line("default: comparison.addWritten(self, other)")
      }
    }
  }

  private func emitMethod(_ body: () -> Void) {
    out.gap()
    out.block("\(out.access)func _compare(with other: Self, in comparison: inout _Comparison)", body)
  }

  private func emitComparison(of property: Structure.Property) {
    let method = property.isRequired ? "add" : "addIfPresent"
    let nulls = property.keepsNull ? ", at: \(property.key.literal), nulls: _nulls, other._nulls" : ""
    out.line("comparison.\(method)(\(bothValues(of: property.storage))\(nulls))")
  }

  private func bothValues(of storage: String) -> String {
    let own = Self.parameterNames.contains(storage) ? "self.\(storage)" : storage
    return "\(own), other.\(storage)"
  }

  private func emitComparison(of branch: Union.Branch) {
    let name = "." + branch.name.escaped
    guard let reference = branch.reference else { return out.line("case (\(name), \(name)): break") }

    let pattern = "(\(name)(left), \(name)(right))"
    switch branch.tagging {
    case .member(let key, _) where canHold(key, reference.type):
      // Values that differ only in who supplies the tag are written alike.
      out.line("case let \(pattern) where comparison.areSame(left, right): break")
    case .notNeeded, .member:
      out.line("case let \(pattern): comparison.add(left, right)")
    case .property(let property, let tag):
      out.line("case var \(pattern):")
      out.indented {
        for side in ["left", "right"] {
          out.line("\(side).\(property.escaped) = \(side).\(property.escaped) ?? \(tag.source)")
        }
        out.line("comparison.add(left, right)")
      }
    }
  }

  /// Whether a value of the type may write a member with that key.
  private func canHold(_ key: String, _ type: SwiftType) -> Bool {
    guard let structure = types.structure(of: type) else { return true }
    return structure.additionalValue != nil || structure.property(forKey: key) != nil
  }
}

import RetrieverRuntime

/// Shows a model as another type, such as its summary.
struct ModelView {
  /// A value of the other type.
  let sample: JSONValue
  let shape: ModelShape
  let isReadable: (JSONValue) -> Bool

  /// The sample, in which each property that the two types share is as it is in the model.
  func showing(_ model: JSONValue) -> JSONValue {
    guard let members = sample.object else { return sample }

    // A type with the model's key is a form of the model, and may have more of its properties than the sample shows.
    let isFormOfModel = shape.key.flatMap(sample.value) != nil
    let modelKeys = shape.template.overlaid(with: model).object?.keys.sorted() ?? []
    let sharedKeys = modelKeys.filter { isFormOfModel || members[$0] != nil }

    let whole = sharedKeys.reduce(sample) { Self.copying($1, from: model, to: $0) }
    guard !isReadable(whole) else { return whole }

    // Some property is of another type there, so they are tried one by one.
    return sharedKeys.reduce(sample) { shown, key in
      let changed = Self.copying(key, from: model, to: shown)
      return isReadable(changed) ? changed : shown
    }
  }

  private static func copying(_ key: String, from model: JSONValue, to target: JSONValue) -> JSONValue {
    model[key].map { target.setting($0, at: [key]) } ?? target.removing(at: [key])
  }
}

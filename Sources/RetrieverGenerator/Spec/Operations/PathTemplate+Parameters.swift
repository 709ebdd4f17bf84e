/// Makes an operation's path and its parameters agree.
extension PathTemplate {
  func apply(to operation: inout APIOperation) {
    var binder: Binder = Binder(template: self, parameters: operation.parameters)
    operation.path = ""
    for piece in pieces {
      switch piece {
      case .literal(let text): operation.path += text
      case .expression(let text): operation.path += binder.bind(expression: text)
      }
    }
    let constants: [String] = queryPairs.filter { !binder.bind(queryPair: $0) }
    operation.fixedQuery = constants.isEmpty ? nil : constants.joined(separator: "&")
    operation.parameters = binder.finish()
  }

  private struct Binder {
    private let template: PathTemplate
    private var parameters: [Parameter]
    private var positions: [Parameter.Place: [String: Int]] = [:]
    /// The path parameters that the template accounts for.
    private var bound: Set<String> = []

    init(template: PathTemplate, parameters: [Parameter]) {
      self.template = template
      self.parameters = parameters
      var index: Int = 0
      while index < parameters.count {
        positions[parameters[index].place, default: [:]][parameters[index].name] = index
        index += 1
      }
    }

    /// Returns what takes the expression's place in the path.
    mutating func bind(expression: String) -> String {
      if positions[.path]?[expression] != nil {
        bound.insert(expression)
        return "{\(expression)}"
      }
      let sign: Character? = expression.first.flatMap { "+#*./;?&".contains($0) ? $0 : nil }
      let body: Substring = expression.dropFirst(sign == nil ? 0 : 1)
      let list: Substring = body.prefix { !":={".contains($0) }
      let pattern: Substring = body[list.endIndex...]
      var placeholders: [String] = []
      for variable in list.split(separator: ",") {
        let name: String = String(variable.filter { !"*+? ".contains($0) })
        guard !name.isEmpty else { continue }
        guard sign != "?" && sign != "&" else {
          _ = position(of: name, in: .query)
          continue
        }
        let index: Int = position(of: name, in: .path)
        bound.insert(name)
        if sign == "." { parameters[index].style = .label }
        if sign == ";" { parameters[index].style = .matrix }
        if variable.hasSuffix("*") { parameters[index].explode = true }
        // Each of these spells a value that spans several segments.
        if sign == "+" || sign == "*" || variable.hasSuffix("+") || pattern == "=**" || pattern == ":path"
          || (pattern.hasPrefix("=") && pattern.contains("/"))
        {
          parameters[index].allowsReserved = true
        }
        placeholders.append(sign == "/" ? "/{\(name)}" : "{\(name)}")
      }
      return placeholders.joined(separator: sign == "/" || sign == "." || sign == ";" ? "" : ",")
    }

    /// Whether a parameter supplies this pair, as in `?id={id}`, so that it is no constant.
    mutating func bind(queryPair pair: String) -> Bool {
      let name: String = String(pair.prefix { $0 != "=" }.filter { $0 != "{" && $0 != "}" })
      let value: Substring = pair.drop { $0 != "=" }.dropFirst()
      guard pair.hasSuffix("}") && (value.isEmpty || value.hasPrefix("{")) else {
        return positions[.query]?[name].map { parameters[$0].isRequired || value.isEmpty } ?? false
      }
      let variable: String = value.isEmpty ? name : String(value.dropFirst().dropLast())
      if positions[.query]?[name] == nil, let index = positions[.path]?[variable] ?? positions[.query]?[variable] {
        let declared: Parameter = parameters[index]
        let moved: Parameter = Parameter(
          name: name, place: .query, location: declared.location, schema: declared.schema, style: .form, explode: true,
          isRequired: declared.isRequired, description: declared.description, examples: declared.examples)
        if bound.contains(variable) { parameters.append(moved) } else { parameters[index] = moved }
        positions[.query, default: [:]][name] = bound.contains(variable) ? parameters.count - 1 : index
      }
      _ = position(of: name, in: .query)
      return true
    }

    func finish() -> [Parameter] {
      parameters.filter { parameter in
        guard parameter.place == .path && !bound.contains(parameter.name) else { return true }
        let message: String =
          "the path parameter \(parameter.name.jsonQuoted) is ignored, as this path does not hold it"
        template.warn(message, topic: "path parameters that are not in their path")
        return false
      }
    }

    /// Declares the parameter if the spec has not.
    private mutating func position(of name: String, in place: Parameter.Place) -> Int {
      if let known = positions[place]?[name] { return known }
      let message: String = "the \(place) parameter \(name.jsonQuoted) is not declared, so it is taken to be a string"
      template.warn(message, topic: "undeclared path parameters")
      let schema: Schema = Schema(at: template.location)
      schema.kinds = [.string]
      let isPath: Bool = place == .path
      parameters.append(
        Parameter(
          name: name, place: place, location: template.location, schema: schema, style: isPath ? .simple : .form,
          explode: !isPath, isRequired: isPath))
      positions[place, default: [:]][name] = parameters.count - 1
      return parameters.count - 1
    }
  }
}

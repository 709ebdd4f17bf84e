import RetrieverGenerator

/// One side of a comparison. It names the parts of its spec, so that both comparisons mean the same by a subject.
final class ComparedSDK {
  let api: APIDescription
  let plan: SDKPlan
  let schemas: SchemaFlattener
  let constraints: ConstraintFinder
  private let side: Subject.Side

  init(_ side: Subject.Side, api: APIDescription, plan: SDKPlan) {
    self.side = side
    self.api = api
    self.plan = plan
    schemas = SchemaFlattener()
    constraints = ConstraintFinder(schemas: schemas)
  }

  var types: TypeCatalog { plan.model.types }

  func subject(_ label: String, at location: SourceLocation, detail: String = "") -> Subject {
    let place = Subject.Place(side: side, location: location)
    return Subject(id: Subject.ID(place: place, detail: detail), label: label, shownAt: place)
  }

  /// Something that the spec says once for all its operations.
  func globalSubject(_ noun: String, _ name: String) -> Subject {
    subject("the \(noun) \(name.asCode)", at: api.location, detail: noun + name)
  }

  func subject(of operation: APIOperation, detail: String = "operation") -> Subject {
    subject("the operation \("\(operation.method) \(operation.path)".asCode)", at: operation.location, detail: detail)
  }

  func subject(of parameter: Parameter) -> Subject {
    let label = "the \(parameter.place.rawValue) parameter \(parameter.name.asCode)"
    return subject(label, at: parameter.location, detail: "parameter" + parameter.name)
  }

  func subject(ofHeader header: Parameter) -> Subject {
    subject("the reply header \(header.name.asCode)", at: header.location, detail: "header" + header.name)
  }

  func subject(ofBody content: Content) -> Subject {
    subject("the request body", at: content.location, detail: "body")
  }

  func subject(of response: Response) -> Subject {
    subject("the \(response.status.asWritten) reply", at: response.location, detail: "reply")
  }

  /// A named schema, or an inline one by the name of its type.
  func subject(of schema: Schema, typeName: String = "") -> Subject {
    subject("the schema \((schema.name ?? typeName).asCode)", at: schema.location)
  }

  func subject(ofType id: TypeID) -> Subject {
    guard let schema = plan.typeDrafts[id].schema else { return globalSubject("type", types[id].qualifiedName) }
    return subject(of: schema, typeName: types[id].qualifiedName)
  }

  /// A value of an enum, or a case of a union.
  func subject(_ noun: String, _ name: String, in id: TypeID) -> Subject {
    let label = "the \(noun) \(name.asCode) of \(specName(of: id).asCode)"
    return subject(label, at: types[id].location ?? api.location, detail: noun + name)
  }

  /// By key. An inherited property has the same subject in every struct, so a change to it is reported once.
  func propertySubjects(in id: TypeID, describedBy schema: Schema? = nil) -> [String: Subject] {
    let draft = plan.typeDrafts[id]
    let typeName = specName(of: id)

    var subjects: [String: Subject] = [:]
    for part in (schema ?? draft.schema).map(schemas.flat)?.parts ?? [] {
      for property in part.properties where subjects[property.name] == nil {
        subjects[property.name] = subject(ofKey: property.name, in: part.name ?? typeName, at: property.location)
      }
    }

    for field in plan.typeDrafts.structure(id)?.fields ?? [] where subjects[field.key] == nil {
      subjects[field.key] = subject(ofKey: field.key, in: typeName, at: draft.schema?.location ?? api.location)
    }
    return subjects
  }

  private func subject(ofKey key: String, in owner: String, at location: SourceLocation) -> Subject {
    subject("the property \("\(owner).\(key)".asCode)", at: location, detail: "property" + key)
  }

  private func specName(of id: TypeID) -> String { types[id].schemaName ?? types[id].qualifiedName }
}

extension Response.Status {
  var asWritten: String {
    switch self {
    case .exact(let code): String(code)
    case .range(let digit): "\(digit)XX"
    case .fallback: "default"
    }
  }
}

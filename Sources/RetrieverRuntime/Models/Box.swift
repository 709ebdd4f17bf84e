/// Private to generated code: copy-on-write heap storage for the fields of a recursive or large model.
public struct _Box<Fields: Sendable>: @unchecked Sendable, CustomReflectable {
  @usableFromInline
  final class Storage {
    @usableFromInline var fields: Fields

    @inlinable
    init(_ fields: consuming Fields) { self.fields = fields }
  }

  @usableFromInline var storage: Storage

  @inlinable
  public init(_ fields: consuming Fields) { storage = Storage(fields) }

  @inlinable
  public var fields: Fields {
    _read { yield storage.fields }
    _modify {
      if !isKnownUniquelyReferenced(&storage) { storage = Storage(storage.fields) }
      yield &storage.fields
    }
  }

  public var customMirror: Mirror { Mirror(reflecting: storage.fields) }
}

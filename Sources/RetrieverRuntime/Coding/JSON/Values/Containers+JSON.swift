extension Optional: JSONConvertible where Wrapped: JSONConvertible {
  @inlinable
  public init(_json json: _JSONNode) throws {
    do {
      self = json.isNull ? .none : .some(try Wrapped(_json: json))
    } catch {
      try json.readAsNil(after: error)
      self = .none
    }
  }

  public func _write(to json: _JSONWriter) {
    guard let self else { return json.writeNull() }
    self._write(to: json)
  }
}

extension Array: JSONConvertible where Element: JSONConvertible {
  @inlinable
  public init(_json json: _JSONNode) throws {
    self.init()
    guard json.isArray else {
      if !json.isNullForEmpty {
        append(try json.readLoneElement())
      }
      return
    }

    reserveCapacity(try json.takeRoom(stride: MemoryLayout<Element>.stride))

    var remaining = json.count
    var element = json.first
    while remaining > 0 {
      do {
        append(try Element(_json: element))
      } catch {
        try element.leaveOut(after: error)
      }
      element = element.following
      remaining &-= 1
    }
  }

  public func _write(to json: _JSONWriter) {
    guard json.openArray() else { return }
    // In generic code, only a pointer reaches an element without copying it.
    withUnsafeBufferPointer { elements in
      guard let first = elements.baseAddress else { return }
      for index in 0..<elements.count {
        (first + index).pointee._write(to: json)
        json.endItem()
      }
    }
    json.closeArray()
  }
}

extension Dictionary: JSONConvertible where Key == String, Value: JSONConvertible {
  public init(_json json: _JSONNode) throws {
    self = json.isNullForEmpty ? [:] : try _JSONObject(json).takeRest(besides: [])
  }

  public func _write(to json: _JSONWriter) {
    guard json.openObject() else { return }
    json.putRest(self, besides: [])
    json.closeObject()
  }
}

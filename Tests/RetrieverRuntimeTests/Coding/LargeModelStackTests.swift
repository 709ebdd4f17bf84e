import Foundation
import Testing

@testable import RetrieverRuntime

/// A model with many fields takes much stack at each level, above all in a debug build.
struct LargeModelStackTests {
  @Test func comparingDeepLargeModelsFitsASmallStack() async {
    let areEqual = await onThread(withFreeBytes: 500 * ByteSize.kibibyte) {
      LargeModel(depth: 100) == LargeModel(depth: 101)
    }
    #expect(!areEqual)
  }

  @Test func readingDeepLargeModelsFitsTheStackOfAMainThread() async {
    let text = String(repeating: "[", count: 250) + String(repeating: "]", count: 250)
    let depth = await onThread(withFreeBytes: 7 * ByteSize.mebibyte) {
      try? LargeModel(jsonData: Data(text.utf8)).depth
    }
    #expect(depth == 250)
  }

  private func onThread<Value: Sendable>(withFreeBytes freeBytes: Int, _ work: @escaping @Sendable () -> Value) async
    -> Value
  {
    await withCheckedContinuation { continuation in
      let thread = Thread { continuation.resume(returning: usingStack(downTo: freeBytes, work)) }
      thread.stackSize = freeBytes + ByteSize.mebibyte
      thread.start()
    }
  }
}

/// Nested lists that take as much stack as a large model. Where that would overflow the stack, they stop short.
private struct LargeModel: APIModel {
  private struct Overflow: Error {}

  private var inner: [LargeModel] = []

  var depth: Int { 1 + (inner.first?.depth ?? 0) }

  init(depth: Int) {
    if depth > 1 {
      inner = [LargeModel(depth: depth - 1)]
    }
  }

  init(_json json: _JSONNode) throws {
    inner = try Self.taking(kibibytes: 48) { try [LargeModel](_json: json) }
  }

  func _write(to json: _JSONWriter) {
    do {
      try Self.taking(kibibytes: 20) { json.write(inner) }
    } catch {
      json.write("overflow")
    }
  }

  func _compare(with other: Self, in comparison: inout _Comparison) {
    try? Self.taking(kibibytes: 20) { comparison.add(inner, other.inner) }
  }

  private static func taking<Value>(kibibytes: Int, _ work: () throws -> Value) throws -> Value {
    let left = ThreadStack.freeBytes - kibibytes * ByteSize.kibibyte
    guard left > 32 * ByteSize.kibibyte else { throw Overflow() }
    return try usingStack(downTo: left, work)
  }
}

/// Calls itself until only that much of the stack is free, and then does the work.
@_optimize(none)
private func usingStack<Value>(downTo freeBytes: Int, _ work: () throws -> Value) rethrows -> Value {
  guard ThreadStack.freeBytes > freeBytes else { return try work() }
  return try usingStack(downTo: freeBytes, work)
}

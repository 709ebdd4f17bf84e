/// How deeply JSON may nest. Values are read and written by recursion, so the limits protect the stack.
enum JSONLimits {
  /// The deepest nesting that is read.
  static let depth: Int = 256
  /// The nesting that any stack has room for, even the 512 KB of a task.
  static let depthOnCallersStack: Int = 20
  /// The deepest nesting that is written.
  static let writtenDepth: Int = 2_048

  /// The stack that one level may take, which allows for a large model in a debug build.
  private static let stackPerLevel: Int = 24 * ByteSize.kibibyte
  /// The same for reading past `depthOnCallersStack`. It is generous, since reading cannot move once it has begun.
  private static let stackPerLevelRead: Int = 96 * ByteSize.kibibyte
  /// The levels' worth of stack that work leaves free when it looks for room at every level.
  private static let spareLevels: Int = 8

  /// Whether a value that deep can be read on this thread.
  static func stackHasRoom(forDepth depth: Int) -> Bool {
    depth <= depthOnCallersStack || ThreadStack.freeBytes >= depth * stackPerLevelRead
  }

  /// How deep writing may go from here before it must look for room. A comparison may have left it little stack.
  static var uncheckedDepth: Int {
    let freeBytes = ThreadStack.freeBytes
    let isKnown = freeBytes > 0
    guard isKnown else { return depthOnCallersStack }

    // Half is kept back, since a level has taken its stack by the time that it looks.
    return min(depthOnCallersStack, freeBytes / 2 / stackPerLevel)
  }

  /// Whether work that is under way can go one level deeper on this thread.
  static var stackHasRoomToDescend: Bool { ThreadStack.freeBytes >= spareLevels * stackPerLevel }
}

import Foundation

#if os(Linux) || os(macOS)
  /// Runs a shell script and returns what it printed.
  ///
  /// Foundation's `Process` can crash on Linux while other tests hold a thousand sockets open.
  package func runShell(_ script: String, arguments: [String] = []) throws -> Data {
    let output: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: output) }
    let words: [String] = ["sh", "-c", #"exec >"$0" </dev/null; "# + script, output.path] + arguments
    let variables: [String] = ProcessInfo.processInfo.environment.map { "\($0)=\($1)" }
    let lists: [[UnsafeMutablePointer<CChar>?]] = [words, variables].map { $0.map { strdup($0) } + [nil] }
    defer { for text in lists.joined() { free(text) } }
    var (child, status): (pid_t, Int32) = (0, -1)
    guard posix_spawn(&child, "/bin/sh", nil, nil, lists[0], lists[1]) == 0 else { throw CocoaError(.executableLoad) }
    while waitpid(child, &status, 0) < 0 && errno == EINTR {}
    guard status == 0 else { throw CocoaError(.executableLoad) }
    return try Data(contentsOf: output)
  }
#endif

/// File paths as text, without asking the file system.
enum LexicalPath {
  /// Without empty, `.` and, where possible, `..` components.
  static func normalised(_ path: String) -> String {
    let isAbsolute: Bool = path.hasPrefix("/")
    var components: [Substring] = []
    for component in path.split(separator: "/") where component != "." {
      if component == "..", let last = components.last, last != ".." {
        components.removeLast()
      } else if component != ".." || !isAbsolute {
        components.append(component)
      }
    }
    return (isAbsolute ? "/" : "") + components.joined(separator: "/")
  }

  static func resolving(_ path: String, besideFile file: String) -> String {
    normalised(path.hasPrefix("/") ? path : file + "/../" + path)
  }

  /// The file's name without its extension.
  static func stem(of path: String) -> String {
    let name: Substring = path.split(separator: "/").last ?? ""
    return String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)])
  }
}

/// Takes out of a name what a server's framework put there. It looks at that one name, so no addition changes the result.
enum FrameworkNoise {
  private static let topLevelDomains: Set<Substring> = ["com", "dev", "io", "net", "org"]
  /// A domain, an organization, a package and the class.
  private static let fewestPartsOfClassName: Int = 4

  /// The operation's ID as its author would have written it.
  static func removed(fromID id: String, of operation: APIOperation) -> String {
    fastAPIFunction(in: id, of: operation) ?? springfoxMethod(in: id, of: operation) ?? nestMethod(in: id)
      ?? gatewayMethod(in: id) ?? id
  }

  /// `com.example.shop.Order` gives "Order", and `io.k8s.api.core.v1.Pod` keeps its version as "core.v1.Pod".
  static func removed(fromSchemaName name: String) -> String {
    guard name.containsByte(UInt8(ascii: ".")) else { return name }
    let parts = name.split(separator: ".")
    guard parts.count >= fewestPartsOfClassName, topLevelDomains.contains(parts[0]) else { return name }

    let start = parts.dropFirst().dropLast().lastIndex(where: isVersion).map { $0 - 1 } ?? parts.count - 1
    return parts[start...].joined(separator: ".")
  }

  /// The first segment that says what a path is about: "dogs" in `/api/v1/dogs/{id}`.
  static func subject(ofPath path: String) -> Substring {
    path.split(separator: "/").first { $0 != "api" && !$0.hasPrefix("{") && !isVersion($0) } ?? "root"
  }

  /// As in `v1` or `v2beta1`.
  private static func isVersion(_ text: Substring) -> Bool {
    text.first == "v" && text.dropFirst().first?.isNumber == true
  }

  /// FastAPI adds the path and the method: `read_flow_flows__id__get`.
  private static func fastAPIFunction(in id: String, of operation: APIOperation) -> String? {
    let method = "_" + operation.method.lowercased()
    guard id.hasSuffix(method) else { return nil }

    let path = String(operation.path.map { $0.isLetter || $0.isNumber ? $0 : "_" })
    let noise = path + method
    return id.hasSuffix(noise) && id != noise ? String(id.dropLast(noise.count)) : nil
  }

  /// Springfox adds the method, and numbers repeats: `findPetUsingGET_1`.
  private static func springfoxMethod(in id: String, of operation: APIOperation) -> String? {
    guard let noise = id.firstRange(of: "Using" + operation.method), noise.lowerBound > id.startIndex else {
      return nil
    }
    let endsThere = id[noise.upperBound...].allSatisfy { $0 == "_" || $0.isNumber }
    return endsThere ? String(id[..<noise.lowerBound]) : nil
  }

  /// NestJS puts the class first: `CatsController_findAll`. Its subject stays, unless the method says it again.
  private static func nestMethod(in id: String) -> String? {
    guard let (subject, method) = parts(of: id, around: "Controller") else { return nil }
    let stem = Plurals.singular(of: subject) ?? subject
    return method.lowercased().contains(stem.lowercased()) ? method : "\(subject) \(method)"
  }

  /// grpc-gateway puts the service first: `LibraryService_ListBooks`. Its subject stays only for a bare verb.
  private static func gatewayMethod(in id: String) -> String? {
    guard let (subject, method) = parts(of: id, around: "Service") else { return nil }
    let isBareVerb = WordSplitter.split(method, spellingSymbols: false).count == 1
    return isBareVerb ? "\(subject) \(method)" : method
  }

  private static func parts(of id: String, around role: String) -> (subject: String, method: String)? {
    guard id.containsByte(UInt8(ascii: "_")) else { return nil }
    let parts = id.split(separator: "_", maxSplits: 1)
    guard parts.count == 2, parts[0].hasSuffix(role), parts[0] != role else { return nil }
    return (String(parts[0].dropLast(role.count)), String(parts[1]))
  }
}

import Foundation
import Testing

/// Keeps each module's folders in one-way layers, as the manual's Architecture page shows them.
@Suite struct LayerTests {
  static let sources = URL(fileURLWithPath: #filePath + "/../../../Sources").standardized
  static let layouts = [
    Layout(
      module: "RetrieverRuntime",
      layers: [
        ["Support"], ["HTTP"], ["Coding"], ["Transport"], ["Requests"], ["Pipeline"], ["Auth", "Behaviors", "Caching"],
        ["Client"],
      ]),
    Layout(
      module: "RetrieverImages",
      layers: [["Formats"], ["Decoding"], ["Requests"], ["Caches"], ["Loading"], ["Views"], ["Client"], ["SwiftUI"]]),
    Layout(
      module: "RetrieverTesting",
      layers: [
        ["Scripting"], ["Images"], ["Server"], ["Wire"], ["Samples"], ["Stubs"], ["Faults"], ["Store"], ["Recording"],
        ["Mock"],
      ]),
    Layout(
      module: "RetrieverGenerator",
      layers: [["Syntax"], ["Spec"], ["Model"], ["Plan"], ["Samples"], ["Emit"]]),
    Layout(module: "RetrieverInspection", layers: [["Diff", "Listing", "Traffic"]]),
  ]

  @Test(arguments: layouts) func aFolderUsesOnlyTheLayersBeforeIt(layout: Layout) throws {
    let files = try SourceFile.all(in: Self.sources.appendingPathComponent(layout.module))
    #expect(Set(files.compactMap(\.folder)) == Set(layout.layers.joined()))
    #expect(layout.forbiddenUses(in: files) == [])
  }

  @Test func emittersSeeTheModelButNoPlanner() throws {
    let files = try SourceFile.all(in: Self.sources.appendingPathComponent("RetrieverGenerator"))
    let layout = Layout(module: "", layers: [["Syntax"], ["Spec"], ["Model"], ["Plan", "Samples", "Emit"]])
    #expect(layout.forbiddenUses(in: files).filter { $0.hasPrefix("Emit/") } == [])
  }

  @Test(arguments: [
    ("let top = Top()", ["Low/User.swift uses Top, from High"]),
    (#"let text = "a \(Top()) b""#, ["Low/User.swift uses Top, from High"]),
    ("let two = 1.doubled", ["Low/User.swift uses doubled, from High"]),
    ("let peer = makePeer()", ["Low/User.swift uses makePeer, from Peer"]),
    ("let sum = add(doubled: 1)", []),
    ("// Top\nlet text = \"Top\"", []),
  ])
  func aUseOfALaterOrEqualLayerIsFound(code: String, expected: [String]) {
    let files = [
      SourceFile(path: "Low/User.swift", text: code),
      SourceFile(path: "Peer/Peer.swift", text: "func makePeer() {}"),
      SourceFile(path: "High/Top.swift", text: "public struct Top {}\nextension Int {\n  var doubled: Int { 2 }\n}"),
    ]
    let layout = Layout(module: "Example", layers: [["Low", "Peer"], ["High"]])
    #expect(layout.forbiddenUses(in: files) == expected)
  }
}

import BenchmarkAPI

/// Each message is first tried as a member's, which fails only after all that it quotes has been read.
///
/// Both documents are 1 MB, so reading them takes the same time if it is linear, and 10 times as long if quadratic.
func runAmbiguousUnionRow() async throws {
  let shallow = try guestMessages(depth: 25)
  let deep = try guestMessages(depth: 250)

  let race = try await Race(rounds: 9) {
    try [Message](jsonData: shallow)
  } retriever: {
    try [Message](jsonData: deep)
  }
  race.report("decode ambiguous unions 250 deep, against Retriever at 25 deep", .time(atMost: 2))
}

/// A list of messages that each quote others to that depth. Fails unless it is read as that.
private func guestMessages(depth: Int) throws -> Data {
  let sender = #""sender":{"id":"guest-7","name":"Ana"}"#
  let thread = (1..<depth).reduce(#"{"text":"Is she still here?",\#(sender)}"#) { quoted, number in
    #"{"text":"Reply \#(number)","quoted":\#(quoted),\#(sender)}"#
  }
  let data = Workloads.list { _ in thread }

  let messages = try [Message](jsonData: data)
  try check(messages.allSatisfy { guestDepth(of: $0) == depth }, "every message is read as a guest's")
  try check(messages.jsonData() == data, "the messages are written as they came")
  return data
}

private func guestDepth(of message: Message?) -> Int {
  guard case .guestMessage(let guests) = message else { return 0 }
  return 1 + guestDepth(of: guests.quoted)
}

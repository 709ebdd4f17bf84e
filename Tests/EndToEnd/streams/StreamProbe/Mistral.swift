import MistralMocks

func checkMistral() async throws {
  let events: Lockstep = Lockstep(mediaType: "text/event-stream") { MistralClient(baseURL: $0) }

  func chunk(_ word: String) -> String {
    let choice: String = #"{"index":0,"delta":{"content":"\#(word)"},"finish_reason":null}"#
    return #"data: {"id":"1","model":"small","choices":[\#(choice)]}"# + "\n\n"
  }
  func content(of event: CompletionEvent) -> String? {
    if case .string(let text)? = event.data.choices.first?.delta.content { text } else { nil }
  }
  try await events.check(Requests.ChatCompletionV1ChatCompletionsPostStream.sample, wire: chunk, word: content)
  try await events.check(Requests.FimCompletionV1FimCompletionsPostStream.sample, wire: chunk, word: content)

  func tagged(_ type: String, _ key: String) -> (String) -> String {
    { "event: \(type)\n" + #"data: {"type":"\#(type)","\#(key)":"\#($0)"}"# + "\n\n" }
  }
  let started: (String) -> String = tagged("conversation.response.started", "conversation_id")
  func id(of event: ConversationEvents) -> String? {
    if case .responseStartedEvent(let start) = event.data { start.conversationID } else { nil }
  }
  try await events.check(Requests.AgentsAPIV1ConversationsStartStream.sample, wire: started, word: id)
  try await events.check(Requests.AgentsAPIV1ConversationsAppendStream.sample, wire: started, word: id)
  try await events.check(Requests.AgentsAPIV1ConversationsRestartStream.sample, wire: started, word: id)

  let heard: (String) -> String = tagged("transcription.text.delta", "text")
  try await events.check(Requests.AudioAPIV1TranscriptionsPostStream.sample, wire: heard) {
    if case .transcriptionStreamTextDelta(let delta) = $0.data { delta.text } else { nil }
  }
  let spoken: (String) -> String = tagged("speech.audio.delta", "audio_data")
  try await events.check(Requests.SpeechV1AudioSpeechPostStream.sample, wire: spoken) {
    if case .speechStreamAudioDelta(let delta) = $0.data { delta.audioData } else { nil }
  }

  // The payload is long, so it starts from the sample.
  let payload: String = String(decoding: try JSONEncoder().encode(StreamEventSsePayload.sample), as: UTF8.self)
  func workflow(_ word: String) -> String { "id: \(word)\ndata: \(payload)\n\n" }
  try await events.check(Requests.StreamV1WorkflowsExecutionsExecutionIDStreamGet.sample, wire: workflow) {
    $0.data == .sample ? $0.id : nil
  }
  try await events.check(Requests.GetStreamEventsV1WorkflowsEventsStreamGet.sample, wire: workflow) {
    $0.data == .sample ? $0.id : nil
  }
}

import CheckSupport
import RetrieverTesting
import SoakAPI

/// The unreliable server's routes. It notes in the ledger each write that it carries out.
final class Backend: @unchecked Sendable {
  private let ledger: Ledger
  private let lock = NSLock()
  private var counters: [Int]
  private var counterReads: Int = 0

  init(ledger: Ledger, counters count: Int) {
    self.ledger = ledger
    counters = Array(repeating: 0, count: count)
  }

  func reply(to request: TransportRequest) -> LoopbackServer.Reply {
    guard let number = Int(request.url.lastPathComponent) else { fail("the server got \(request.url)") }

    let isCounter = request.url.path.hasPrefix("/counters")
    return isCounter ? reply(to: request, counter: number) : reply(to: request, call: number)
  }

  private func reply(to request: TransportRequest, call: Int) -> LoopbackServer.Reply {
    let fate = fate(ofCall: call, isWrite: request.method == .post)
    return play(fate, for: request, answer: json(#"{"number":\#(call)}"#))
  }

  /// A counter's value may be cached for an hour, so only the client's own write can make it ask again.
  private func reply(to request: TransportRequest, counter: Int) -> LoopbackServer.Reply {
    lock.withLock {
      let fate = request.method == .post ? raise(counter, by: request) : fateOfCounterRead()
      let tag = #""\#(counters[counter])""#

      var answer = json(String(counters[counter]))
      if request.headers["If-None-Match"] == tag {
        answer = TransportResponse(status: 304)
      }
      answer.headers["ETag"] = tag
      answer.headers["Cache-Control"] = "max-age=3600"
      return play(fate, for: request, answer: answer)
    }
  }

  private func raise(_ counter: Int, by request: TransportRequest) -> Fate {
    guard let body = request.body?.data, let edit = try? Receipt(jsonData: body) else {
      fail("a write to counter \(counter) has no number")
    }

    let fate = fate(ofCall: edit.number, isWrite: true)
    if fate.carriesOutWrite {
      counters[counter] += 1
    }
    return fate
  }

  private func fateOfCounterRead() -> Fate {
    counterReads += 1
    return Fate(roll: Dice(call: counterReads).roll(forAttempt: 0))
  }

  private func fate(ofCall call: Int, isWrite: Bool) -> Fate {
    let attempt = ledger.update(call) { entry in
      entry.attempts += 1
      return entry.attempts
    }

    let fate = Fate(roll: Dice(call: call).roll(forAttempt: attempt))
    if isWrite && fate.carriesOutWrite {
      ledger.update(call) { $0.writes += 1 }
      ledger.count("write")
    }
    return fate
  }

  private func play(_ fate: Fate, for request: TransportRequest, answer: TransportResponse) -> LoopbackServer.Reply {
    if fate.isRedirect {
      ledger.count("redirect")
    }

    let elsewhere: HTTPHeaders = ["Location": "\(request.url.path)?moved"]
    return switch fate {
    case .resetConnection: .resetConnection
    case .closeConnection: .closeConnection
    case .truncate: .truncated(answer)
    case .stall: .stall
    case .unauthorized: .response(TransportResponse(status: 401))
    case .rateLimited: .response(TransportResponse(status: 429, headers: ["Retry-After": "0"]))
    case .serverError: .response(TransportResponse(status: 500))
    case .moved: .response(TransportResponse(status: 307, headers: elsewhere))
    case .seeOther: .response(TransportResponse(status: 303, headers: elsewhere))
    case .answer: .response(answer)
    }
  }

  private func json(_ text: String) -> TransportResponse {
    TransportResponse(status: 200, headers: ["Content-Type": "application/json"], body: ResponseBody(Data(text.utf8)))
  }
}

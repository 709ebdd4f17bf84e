import CheckSupport
import SoakAPI

/// Makes calls in both forms, cancels some, and now and then resets the client.
struct Caller: Sendable {
  static let concurrency: Int = 64

  let client: SoakClient
  let ledger: Ledger

  func run(_ calls: Range<Int>) async {
    await withTaskGroup(of: Void.self) { group in
      for call in calls {
        if call - calls.lowerBound >= Self.concurrency { await group.next() }
        group.addTask {
          if draw(call, 60) < 2 { await client.reset() }
          if draw(call, 61) < 300 {
            await send(Requests.Write(number: call, body: Receipt(number: call)), as: call)
          } else {
            await send(Requests.Read(number: call), as: call)
          }
        }
      }
    }
  }

  private func send<Request: APIRequest>(_ request: Request, as call: Int) async where Request.Output == Receipt {
    let (ending, end) = AsyncStream<Void>.makeStream()
    let complete: @Sendable (Result<Receipt, RetrieverError>) -> Void = { result in
      switch result {
      case .success(let receipt):
        expect(receipt.number, call)
        ledger.count("success")
      case .failure(let error): ledger.count("\(error.kind)")
      }
      ledger.update(call) { $0.completions += 1 }
      end.finish()
    }
    let cancel: () -> Void
    if call.isMultiple(of: 2) {
      cancel = client.send(request, completion: complete).cancel
    } else {
      let task: Task<Void, Never> = Task {
        do throws(RetrieverError) { complete(.success(try await client.send(request))) } catch {
          complete(.failure(error))
        }
      }
      cancel = task.cancel
    }
    if draw(call, 62) < 50 {
      try? await Task.sleep(for: .microseconds(draw(call, 63) * 50))
      cancel()
    }
    for await _ in ending {}
  }
}

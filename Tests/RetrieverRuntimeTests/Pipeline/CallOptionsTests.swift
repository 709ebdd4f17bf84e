import RetrieverRuntime
import Testing

struct CallOptionsTests {
  @Test func oneInitializerTakesAnyMixOfSettings() {
    let options = CallOptions(
      timeout: .seconds(5), idempotencyKey: "k", followsRedirects: false, allowsCellularAccess: false,
      allowsConstrainedNetworkAccess: true, reconnection: .never, cache: .reload)

    #expect(options.timeout == .seconds(5))
    #expect(options.idempotencyKey == "k")
    #expect(options.followsRedirects == false)
    #expect(options.allowsCellularAccess == false)
    #expect(options.allowsConstrainedNetworkAccess == true)
    #expect(options.reconnection != nil)
    #expect(options.cache == .reload)
  }

  @Test func theReleasedInitializerIsNotAmbiguous() {
    let make = CallOptions.init(
      headers:behaviors:responseQueue:retry:timeout:deadline:idempotencyKey:uploadProgress:downloadProgress:)

    #expect(make([:], [], nil, nil, nil, nil, "k", nil, nil).idempotencyKey == "k")
    #expect(CallOptions().cache == nil)
    #expect(CallOptions(timeout: .seconds(5), downloadProgress: { _ in }).downloadProgress != nil)
  }
}

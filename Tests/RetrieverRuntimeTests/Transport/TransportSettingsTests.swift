import Foundation
import RetrieverTesting
import Testing

@testable import RetrieverRuntime

struct TransportSettingsTests {
  private static let pem = """
    -----BEGIN CERTIFICATE-----
    MIIBVTCB/KADAgECAhQREo3xjcNIYFHHn1dMamx/1Y/dpzAKBggqhkjOPQQDAjAU
    MRIwEAYDVQQDDAlkb2dzLnRlc3QwHhcNMjYxMjI1MTM0NTM3WhcNMjYxMjI2MTM0
    NTM3WjAUMRIwEAYDVQQDDAlkb2dzLnRlc3QwWTATBgcqhkjOPQIBBggqhkjOPQMB
    BwNCAARQMLJh3TDGAPz5H5nLiItuog7Evx5KXN9+ZrIMQPVLlyFsNuk2f3rtReW/
    otQ+xYOklxLW5Yjhj6uSvcv1kLLooywwKjAJBgNVHRMEAjAAMB0GA1UdDgQWBBRf
    TMm+7ZZLu454YzQo2xC7EL0sNzAKBggqhkjOPQQDAgNIADBFAiEAlU2WRATetVZt
    XXrzRmdF3ZW7w+LF2T3usxDgH4FiIl0CIB72T/slahpKRw/rYJ/IA27HPOivN/VE
    qLMmBhR4iUVo
    -----END CERTIFICATE-----
    """
  /// The digest of that certificate's key, as OpenSSL computes it.
  private static let pin = "xO78haGViVQAK4305TaKe94VJM6hyw6rcBjNJ4x0rgA="

  private func settings(_ change: (inout SystemTransport.Settings) -> Void) -> SystemTransport.Settings {
    var settings = SystemTransport.Settings()
    change(&settings)
    return settings
  }

  private func certificate() throws -> Certificate {
    try #require(Certificate.all(in: Data(Self.pem.utf8))?.first)
  }

  @Test func readsCertificatesAsPeopleSaveThem() throws {
    let bundle = "\u{FEFF}# Ours\n\(Self.pem)\n\(Self.pem)".replacingOccurrences(of: "\n", with: "\r\n")
    let der = try certificate().der

    #expect(Certificate.all(in: Data(bundle.utf8))?.map(\.der) == [der, der])
    #expect(Certificate.all(in: der)?.map(\.pem) == [Self.pem + "\n"])
    for count in 0..<der.count {
      #expect(Certificate.all(in: der.prefix(count)) == nil)
    }
  }

  @Test func aPinMatchesOnlyItsKeyOnItsHost() throws {
    let otherPin = Data(count: 32).base64EncodedString()
    let pins = try KeyPins(["Dogs.test": [otherPin, Self.pin], "cats.test": [otherPin]])

    #expect(pins.allows(try certificate(), for: "dogs.test"))
    #expect(!pins.allows(nil, for: "dogs.test"))
    #expect(!pins.allows(try certificate(), for: "CATS.test."))
    #expect(pins.allows(try certificate(), for: "birds.test"))
  }

  @Test func aMalformedSettingIsNamed() async {
    let cases: [(name: String, settings: SystemTransport.Settings)] = [
      ("trustedRoots[1]", settings { $0.trustedRoots = [Data(Self.pem.utf8), Data(Self.pem.dropLast(40).utf8)] }),
      ("wildcard", settings { $0.pinnedKeys = ["*.dogs.test": [Self.pin]] }),
      ("port", settings { $0.pinnedKeys = ["dogs.test:443": [Self.pin]] }),
      ("Base64", settings { $0.pinnedKeys = ["dogs.test": [Self.pin, "abcd"]] }),
      ("one or more", settings { $0.pinnedKeys = ["dogs.test": []] }),
      ("proxy", settings { $0.proxy = .http(host: "http://proxy.invalid", port: 8080) }),
      ("connectionLimit", settings { $0.connectionLimit = 0 }),
    ]
    for (name, settings) in cases {
      let error = await Wire.failure { _ = try SystemTransport(settings) }
      #expect(error?.kind == .invalidRequest)
      #expect(error?.reason.contains(name) == true)
    }
  }

  @Test func settingsShowNoPassword() {
    let secret = settings {
      $0.clientCertificate = .init(pkcs12: Data(), password: "hunter2")
      $0.proxy = .http(host: "proxy.invalid", port: 8080, username: "me", password: "hunter2")
    }
    var text = "\(secret)"
    dump(secret, to: &text)
    #expect(!text.contains("hunter2"))
  }

  @Test func aPinnedHostIsNeverCalledWithoutTLS() async throws {
    let peer = try Wire.Peer()
    let transport = try SystemTransport(settings { $0.pinnedKeys = ["127.0.0.1": [Self.pin]] })
    let error = await Wire.failure { _ = try await transport.send(peer.request()) }

    #expect(error?.kind == .secureConnection)
    #expect(peer.last == nil)
  }

  @Test func knowsTheLoopbackAddresses() {
    let loopback = ["localhost", "LocalHost.", "app.localhost", "127.0.0.1", "127.8.9.10", "::1", "[::1]"]
    let others = ["127.0.0.1.dogs.test", "notlocalhost", "128.0.0.1"]
    #expect((loopback + others).filter { HostName($0).isLoopback } == loopback)
  }

  @Test func answersTheSessionsChallengesByTheSettings() throws {
    let plain = ChallengePolicy(settings: CheckedSettings())
    let strictSettings = settings {
      $0.pinnedKeys = ["dogs.test": [Self.pin]]
      $0.clientCertificate = .init(pkcs12: Data(), password: "")
      $0.proxy = .http(host: "proxy.invalid", port: 8080, username: "me", password: "pw")
    }
    let strict = ChallengePolicy(settings: try CheckedSettings(strictSettings))

    #expect(plain.answer(to: .password(isStored: false), hasFailed: false) == .takeAsReply)
    #expect(plain.answer(to: .password(isStored: true), hasFailed: false) == .leaveToSystem)
    #expect(plain.answer(to: .password(isStored: true), hasFailed: true) == .takeAsReply)
    #expect(plain.answer(to: .clientCertificate, hasFailed: false) == .leaveToSystem)
    #expect(plain.answer(to: .proxyPassword, hasFailed: false) == .leaveToSystem)
    #expect(strict.answer(to: .serverTrust(host: "dogs.test"), hasFailed: false) == .checkServer)
    #expect(strict.answer(to: .serverTrust(host: "cats.test"), hasFailed: false) == .leaveToSystem)
    #expect(strict.answer(to: .clientCertificate, hasFailed: false) == .showClientCertificate)
    #expect(strict.answer(to: .proxyPassword, hasFailed: false) == .signInToProxy(user: "me", password: "pw"))
    #expect(strict.answer(to: .proxyPassword, hasFailed: true) == .failAtProxy)
  }
}

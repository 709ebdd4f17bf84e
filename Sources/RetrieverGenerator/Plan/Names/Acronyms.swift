/// Words that a name spells in capitals. Each list is frozen with its edition.
struct Acronyms {
  /// Edition 1's.
  static let standard: Acronyms = .init([
    "ID", "URL", "URI", "UUID", "API", "HTTP", "HTTPS", "JSON", "HTML", "XML", "CSV", "PDF", "IP", "SSH", "SSL", "TLS",
    "DNS", "TCP", "UDP", "SQL", "CPU", "GPU", "JWT", "SMS", "TTL", "UTC", "IDs", "URLs", "URIs", "IPs",
  ])

  /// Edition 2's. None is also a common English word.
  static let extended: Acronyms = .init(
    standard.spellings.values + [
      "ABA", "ACH", "ACL", "AES", "AI", "AMQP", "ARN", "ASCII", "ASN", "AWS", "BGP", "BIC", "CDN", "CIDR", "CLI",
      "CORS", "CRC", "CSP", "CSRF", "CSS", "CVC", "CVE", "CVV", "DB", "DHCP", "DKIM", "DM", "DOB", "DTO", "EAN", "EMV",
      "EU", "FAQ", "FQDN", "FTP", "GCP", "GDPR", "GIF", "GPG", "GPS", "GRPC", "GTIN", "GUI", "GUID", "HLS", "HMAC",
      "IAM", "IBAN", "ICMP", "IDP", "IMAP", "IO", "ISBN", "ISO", "JPEG", "JPG", "JWK", "JWKS", "KMS", "KYC", "LDAP",
      "LLM", "MCP", "MD5", "MFA", "MP3", "MP4", "MQTT", "MTLS", "MTU", "NAT", "NFS", "NTP", "OCR", "OIDC", "OS", "OTP",
      "PEM", "PGP", "PII", "PKCE", "PNG", "QR", "RBAC", "RFC", "RGB", "RPC", "RSA", "RSS", "SAML", "SCIM", "SDK", "SEO",
      "SEPA", "SFTP", "SHA", "SHA1", "SHA256", "SHA384", "SHA512", "SKU", "SLA", "SMTP", "SSD", "SSE", "SSID", "SSN",
      "SSO", "SVG", "TOS", "TOTP", "UI", "UID", "UK", "UPC", "USB", "USD", "UTF8", "UTM", "VAT", "VLAN", "VM", "VPC",
      "VPN", "YAML", "IPv4", "IPv6", "OAuth", "OAuth2", "OpenID", "OpenAPI", "GraphQL", "ACLs", "APIs", "CPUs", "GPUs",
      "SKUs", "UUIDs", "VMs", "VPCs",
    ])

  private let spellings: [String: String]
  private let longestLength: Int

  init(_ acronyms: [String]) {
    spellings = Dictionary(uniqueKeysWithValues: acronyms.map { ($0.lowercased(), $0) })
    longestLength = acronyms.map(\.utf8.count).max() ?? 0
  }

  /// Nil if the word is no acronym.
  func spelling(of word: String) -> String? { word.utf8.count <= longestLength ? spellings[word.lowercased()] : nil }
}

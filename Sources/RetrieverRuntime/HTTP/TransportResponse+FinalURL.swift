import Foundation

extension TransportResponse {
  /// The URL of the request or of the last redirect, without the query parameters that hold credentials.
  func finalURL(for request: TransportRequest) -> URL {
    let url = redirects.steps.last?.target ?? request.url
    guard !request.secretQueryNames.isEmpty else { return url }

    var query = URLQuery(url)
    query.remove(request.secretQueryNames)
    return URL(string: query.urlText) ?? url
  }
}

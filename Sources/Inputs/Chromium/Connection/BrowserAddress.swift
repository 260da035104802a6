import Documents
import Essentials
import Support

/// Where a running Chromium is, as a user names it: a port, an `http://` or `ws://` address, or a profile folder.
package struct BrowserAddress: Sendable {
  struct Endpoint {
    var host = "localhost"
    let port: Int
    /// The path of the browser's WebSocket. If it is `nil`, the server is asked for it.
    var path: String?
  }

  private enum Place {
    case server(Endpoint)
    case profile(String)
  }

  static let browserPath = "/devtools/browser"
  private static let pagePath = "/devtools/page/"
  private static let ports = 1...Int(UInt16.max)
  private static let portOfHTTP = 80
  private static let portFile = "DevToolsActivePort"

  /// The address for messages, without its path or query, since either can give access to the browser.
  package let name: String
  private let place: Place

  package init(_ written: String) throws {
    let isNumber = !written.isEmpty && written.allBytes(\.isDigit)
    let isHostAndPort = written.wholeMatch(of: /[^\/]+:\d+/) != nil && !Files.exists(written)
    guard isNumber || isHostAndPort || written.contains("://") else {
      (name, place) = (written, .profile(written))
      return
    }
    let address = isNumber ? "http://localhost:\(written)" : isHostAndPort ? "http://\(written)" : written
    guard let url = URLComponents(string: address), let scheme = url.scheme?.lowercased(),
      ["http", "ws"].contains(scheme), let host = url.host, !host.isEmpty,
      let port = url.rangeOfPort == nil ? Self.portOfHTTP : url.port, Self.ports.contains(port)
    else {
      throw Diagnostic(
        "that is no address of a browser",
        remedy: "give a port, an http:// or ws:// address of its DevTools, or its profile folder")
    }
    let path = url.percentEncodedPath + (url.percentEncodedQuery.map { "?" + $0 } ?? "")
    let namesBrowser = scheme == "ws" && path.count > 1 && !path.hasPrefix(Self.pagePath)
    let endpoint = Endpoint(
      host: host.filter { $0 != "[" && $0 != "]" }, port: port, path: namesBrowser ? path : nil)
    (name, place) = ("\(host):\(endpoint.port)", .server(endpoint))
  }

  /// A profile is read anew each time, since a browser that restarts takes another port.
  func endpoint() throws -> Endpoint {
    switch place {
    case .server(let endpoint): return endpoint
    case .profile(let folder):
      let file = folder.fileName == Self.portFile ? folder : folder.appendingPath(Self.portFile)
      let lines = String(decoding: Files.start(of: file), as: UTF8.self).split(whereSeparator: \.isWhitespace)
      guard let port = lines.first.flatMap({ Int($0) }), Self.ports.contains(port) else {
        throw Unavailable(
          "no browser with DevTools open has its profile in \(folder)",
          remedy: "start Chromium with --remote-debugging-port=0 --user-data-dir=\(folder.shellQuoted)")
      }
      // The path holds the browser's own id, so another that has since taken the port refuses it.
      return Endpoint(port: port, path: lines.dropFirst().first.map(String.init))
    }
  }
}

import Documents
import Essentials
import POSIX
import Support

/// The HTTP server of a browser that was started with `--remote-debugging-port`.
struct DevToolsServer {
  private struct Response {
    let socket: Descriptor
    let status: Int?
    /// As much as came with the head, or as the head announced.
    let body: [UInt8]
  }

  private static let longestResponse = Int.kilobytes(64)
  private static let switchingProtocols = 101
  private static let nonceSize = 16
  private static let endOfHead = "\r\n\r\n"

  private let name: String
  private let endpoint: BrowserAddress.Endpoint

  init(at address: BrowserAddress) throws { (name, endpoint) = (address.name, try address.endpoint()) }

  func connect() throws -> DevTools {
    let nonce = Data((0..<Self.nonceSize).map { _ in UInt8.random(in: .min ... .max) }).base64EncodedString()
    // Chromium refuses a request that has an `Origin`.
    let headers = [
      "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", "Sec-WebSocket-Key: \(nonce)",
    ]
    let response = try get(try endpoint.path ?? browserPath(), headers: headers)
    guard response.status == Self.switchingProtocols else { throw notDevTools }
    return DevTools(over: response.socket, framing: WebSocketFraming())
  }

  /// Only the path is taken from the answer, so that no server can send utter to another.
  private func browserPath() throws -> String {
    let body = try get("/json/version").body
    let version = try? JSONParser.parse(body)
    guard let url = version?["webSocketDebuggerUrl"]?.string.flatMap(URLComponents.init(string:)),
      url.percentEncodedPath.hasPrefix(BrowserAddress.browserPath)
    else { throw notDevTools }
    return url.percentEncodedPath
  }

  private func get(_ path: String, headers: [String] = []) throws -> Response {
    let deadline = Instant.now + Timeout.answer
    let (socket, address) = try open()
    // Chromium also refuses a host's name, unless it is localhost.
    let host = address.contains(":") ? "[\(address)]" : address
    let lines = ["GET \(path) HTTP/1.1", "Host: \(host):\(endpoint.port)"] + headers
    guard socket.sendAll(Array((lines.joined(separator: "\r\n") + Self.endOfHead).utf8)) else { throw notDevTools }

    var bytes: [UInt8] = []
    while bytes.count <= Self.longestResponse {
      if let response = response(in: bytes, from: socket) { return response }
      guard Instant.now < deadline, socket.waitUntilReadable(for: deadline - .now) else {
        throw Unavailable("\(name) did not answer within \(Timeout.answer.inWholeSeconds)", remedy: Self.remedy)
      }
      let more = socket.receive()
      guard !more.isEmpty else { break }
      bytes += more
    }
    throw notDevTools
  }

  private func open() throws -> (socket: Descriptor, address: String) {
    do {
      return try Descriptor.connected(toHost: endpoint.host, port: endpoint.port, within: Timeout.answer)
    } catch {
      throw Unavailable("there is no browser at \(name): \(error)", remedy: Self.remedy)
    }
  }

  /// `nil` until the whole response has arrived.
  private func response(in bytes: [UInt8], from socket: Descriptor) -> Response? {
    guard let end = bytes.offset(of: Self.endOfHead) else { return nil }
    let head = String(decoding: bytes[..<end], as: UTF8.self).lowercased()
    let body = Array(bytes[(end + Self.endOfHead.utf8.count)...])
    let length = head.firstMatch(of: /content-length: *(\d+)/).flatMap { Int($0.1) } ?? 0
    let status = head.prefixMatch(of: /http\S+ (\d+)/).flatMap { Int($0.1) }
    return body.count < length ? nil : Response(socket: socket, status: status, body: body)
  }

  private static let remedy = "start Chromium with --remote-debugging-port, and give that port"

  private var notDevTools: Unavailable {
    Unavailable(
      "what answers at \(name) is not the DevTools of that browser",
      remedy: Self.remedy + "; a page's address goes after --open, or to read")
  }
}

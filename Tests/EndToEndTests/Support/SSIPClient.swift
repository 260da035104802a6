import Daemon
import POSIX
import Support
import Testing

/// Speaks Speech Dispatcher's protocol, with every notification on.
final class SSIPClient {
  struct Received {
    let code: Int
    let data: [String]
  }

  let socket: Descriptor
  private var pending: [UInt8] = []
  private var news: [Received] = []

  init(path: String, setting settings: [String] = []) throws {
    socket = try #require(try SocketPath(forSSIP: path, environment: [:]).connect())
    for setting in ["NOTIFICATION all on"] + settings { try ask("SET self \(setting)") }
  }

  @discardableResult
  func ask(_ command: String) throws -> Received {
    #expect(socket.sendAll(Array((command + "\r\n").utf8)))
    while true {
      let received = try receive()
      guard received.code >= 700 else { return received }
      news.append(received)
    }
  }

  @discardableResult
  func say(_ text: String) throws -> Received {
    try ask("SPEAK")
    return try ask(text + "\r\n.")
  }

  /// Reads on to the next notification with this code. Gives each code on the way, or for a mark its name.
  @discardableResult
  func news(upTo code: Int) throws -> [String] {
    let next = news.isEmpty ? try receive() : news.removeFirst()
    let name = next.code == 700 ? next.data.last ?? "" : "\(next.code)"
    return next.code == code ? [name] : [name] + (try news(upTo: code))
  }

  private func receive() throws -> Received {
    var data: [String] = []
    while true {
      while !pending.contains(.lineFeed) {
        try #require(socket.waitUntilReadable(for: .seconds(120)), "the daemon went quiet")
        let more = socket.receive()
        try #require(!more.isEmpty, "the connection closed")
        pending += more
      }
      let line = pending.prefix { $0 != .lineFeed }
      pending.removeFirst(line.count + 1)
      let text = String(decoding: line.dropLast(), as: UTF8.self)
      guard text.dropFirst(3).first == "-" else { return Received(code: try #require(Int(text.prefix(3))), data: data) }
      data.append(String(text.dropFirst(4)))
    }
  }
}

extension RunningDaemon {
  /// For a daemon that was started with `--ssip auto`.
  func connectBySSIP(setting settings: String...) throws -> SSIPClient {
    try SSIPClient(path: sandbox.folder["speech-dispatcher/speechd.sock"], setting: settings)
  }
}

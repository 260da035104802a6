import POSIX
import SSIP

extension SocketPath {
  /// Who answers Speech Dispatcher's clients.
  package enum SSIPServer {
    case utter, another, nobody
  }

  private static let patience: Duration = .seconds(3)

  /// It asks as a client would, which starts a server that waits for its first.
  package func ssipServer() throws -> SSIPServer {
    guard let socket = try connect() else { return .nobody }
    socket.limitSending(to: Self.patience)
    guard socket.sendAll(SSIPCodec.introduction.question), socket.waitUntilReadable(for: Self.patience) else {
      return .another
    }
    return socket.receive() == SSIPCodec.introduction.answer ? .utter : .another
  }
}

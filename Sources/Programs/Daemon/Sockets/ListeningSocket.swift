import Documents
import LibC
import POSIX
import Support

/// A listening socket. One that utter made is removed when it is let go.
package final class ListeningSocket {
  private static let firstInheritedDescriptor: Int32 = 3
  /// The `FileDescriptorName` of utter-ssip.socket.
  private static let nameOfSSIP: Substring = "ssip"

  let socket: Descriptor
  private let own: (path: String, inode: ino_t)?

  /// Replaces a socket that nobody listens on, but never a live one, or a file that is no socket.
  package init(at address: SocketPath, mode: UInt32) throws {
    let path = address.path
    try address.makeFolder()
    // Two daemons that start together must not both find the socket stale.
    let folder = try? Descriptor(open(path.parentFolder, O_RDONLY | O_CLOEXEC))
    if let folder { Self.lock(folder) }
    defer { withExtendedLifetime(folder) {} }

    try address.requireSocketOrNothing()
    guard try address.connect() == nil else {
      let holder = address.socketProtocol == .ssip ? "Speech Dispatcher, or another daemon," : "a daemon"
      throw Diagnostic(
        "\(holder) is already listening here", remedy: "stop it, or choose another path with \(address.flag)",
        file: path)
    }
    unlink(path)

    var status = stat()
    let socket = try Descriptor.unixSocket(SOCK_STREAM)
    // Nobody can connect before `listen`, so the permissions are in place in time.
    guard try withAddress(of: path, { bind(socket.number, $0, $1) }) == 0, chmod(path, mode) == 0,
      listen(socket.number, SOMAXCONN) == 0, lstat(path, &status) == 0
    else { throw Files.failure("listen on", path) }
    self.socket = socket
    own = (path, status.st_ino)
  }

  private init(inheriting socket: Descriptor) { (self.socket, own) = (socket, nil) }

  /// The sockets that a service manager has passed in.
  package static func inherited(through environment: [String: String]) -> [SocketProtocol: ListeningSocket] {
    guard environment["LISTEN_PID"] == String(getpid()) else { return [:] }
    let count = environment["LISTEN_FDS"].flatMap(UInt8.init) ?? 0
    let names = environment["LISTEN_FDNAMES"]?.split(separator: ":", omittingEmptySubsequences: false) ?? []
    var sockets: [SocketProtocol: ListeningSocket] = [:]
    for index in 0..<Int(count) {
      let number = firstInheritedDescriptor + Int32(index)
      let socketProtocol: SocketProtocol = names.dropFirst(index).first == nameOfSSIP ? .ssip : .jsonLines
      guard sockets[socketProtocol] == nil, fcntl(number, F_SETFD, FD_CLOEXEC) == 0 else { continue }
      sockets[socketProtocol] = (try? Descriptor(number)).map(ListeningSocket.init(inheriting:))
    }
    return sockets
  }

  /// For the log.
  package var place: String { own?.path ?? "the service manager's socket" }

  deinit {
    var status = stat()
    if let own, lstat(own.path, &status) == 0, status.st_ino == own.inode { unlink(own.path) }
  }

  /// Gives up after a second, since the folder may be one that other programs lock too.
  private static func lock(_ folder: Descriptor) {
    let tries = 100
    let microsecondsBetween: useconds_t = 10_000
    for _ in 0..<tries {
      if flock(folder.number, LOCK_EX | LOCK_NB) == 0 { return }
      usleep(microsecondsBetween)
    }
  }
}

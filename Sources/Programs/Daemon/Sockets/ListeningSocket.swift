import Documents
import Glibc
import POSIX
import Support

/// A listening socket. One that utter made is removed when it is let go.
package final class ListeningSocket {
  private static let firstInheritedDescriptor: Int32 = 3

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
      throw Diagnostic(
        "a daemon is already listening here", remedy: "stop it, or choose another path with --socket", file: path)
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

  /// The socket that a service manager has passed in, if it has.
  package init?(inheritedThrough environment: [String: String]) {
    let first = Self.firstInheritedDescriptor
    let isMeantForUs = environment["LISTEN_PID"] == String(getpid())
    let descriptorCount = environment["LISTEN_FDS"].flatMap(Int.init) ?? 0
    guard isMeantForUs, descriptorCount > 0,
      fcntl(first, F_SETFD, FD_CLOEXEC) == 0, let socket = try? Descriptor(first)
    else { return nil }
    self.socket = socket
    own = nil
  }

  deinit {
    var status = stat()
    if let own, lstat(own.path, &status) == 0, status.st_ino == own.inode { unlink(own.path) }
  }

  /// Gives up after a second, since the folder may be one that other programs lock too.
  private static func lock(_ folder: Descriptor) {
    let (tries, microsecondsBetween): (Int, useconds_t) = (100, 10_000)
    for _ in 0..<tries where flock(folder.number, LOCK_EX | LOCK_NB) != 0 { usleep(microsecondsBetween) }
  }
}

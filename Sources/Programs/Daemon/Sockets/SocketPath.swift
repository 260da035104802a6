import Documents
import LibC
import POSIX
import SSIP
import Support

/// One of the daemon's addresses.
package struct SocketPath: Sendable {
  package let path: String
  let socketProtocol: SocketProtocol
  /// Whether utter makes its folder, which must then be the user's alone.
  private let isInOwnFolder: Bool

  /// What is configured, else the runtime folder, else a private folder under the temporary one.
  package init(configured: String?, environment: [String: String]) {
    let known = configured ?? environment.baseFolder("XDG_RUNTIME_DIR")?.appendingPath("utter.sock")
    path = known ?? (environment.unlessEmpty("TMPDIR") ?? "/tmp").appendingPath("utter-\(getuid())/utter.sock")
    (socketProtocol, isInOwnFolder) = (.jsonLines, known == nil)
  }

  /// What is configured, else where Speech Dispatcher's clients look by themselves.
  package init(forSSIP configured: String?, environment: [String: String]) {
    let scheme = "unix_socket:"
    let address = environment["SPEECHD_ADDRESS"].flatMap {
      $0.hasPrefix(scheme) && $0 != scheme ? String($0.dropFirst(scheme.count)) : nil
    }
    let cache = environment.baseFolder("XDG_CACHE_HOME") ?? (environment["HOME"] ?? "").appendingPath(".cache")
    let usual = (environment.baseFolder("XDG_RUNTIME_DIR") ?? cache).appendingPath("speech-dispatcher/speechd.sock")
    path = configured ?? address ?? usual
    (socketProtocol, isInOwnFolder) = (.ssip, path == usual)
  }

  /// The command-line flag that sets this address.
  var flag: String { socketProtocol == .ssip ? "--ssip" : "--socket" }

  /// `nil` if no daemon is there.
  package func connect() throws -> Descriptor? {
    guard Files.exists(path.parentFolder) else { return nil }
    try requirePrivateFolder()
    let socket = try Descriptor.unixSocket(SOCK_STREAM)
    if try withAddress(of: path, { Glibc.connect(socket.number, $0, $1) }) == 0 { return socket }
    guard errno == ENOENT || errno == ECONNREFUSED else {
      throw Unavailable("cannot connect to \(path): \(SystemError())", remedy: "check the path and its permissions")
    }
    return nil
  }

  /// Says how things stand, or throws if a daemon could not be started here.
  package func examine() throws -> String {
    if try connect() != nil { return "a daemon is listening on \(path)" }
    try requireSocketOrNothing()
    guard isInOwnFolder || access(path.parentFolder, W_OK) == 0 else { throw Files.failure("listen on", path) }
    return "\(path) is free; start a daemon with utter serve"
  }

  func requireSocketOrNothing() throws {
    var status = stat()
    guard lstat(path, &status) == 0, status.st_mode & S_IFMT != S_IFSOCK else { return }
    throw Diagnostic("this is not a socket", remedy: "move it, or choose another path with \(flag)", file: path)
  }

  func makeFolder() throws {
    if isInOwnFolder {
      if socketProtocol == .ssip { mkdir(path.parentFolder.parentFolder, S_IRWXU) }
      mkdir(path.parentFolder, S_IRWXU)
    }
    try requirePrivateFolder()
  }

  /// Another user could have made the folder first, to listen in.
  private func requirePrivateFolder() throws {
    var status = stat()
    guard isInOwnFolder else { return }
    let isFolder = lstat(path.parentFolder, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    let othersCanWrite = status.st_uid != getuid() || status.st_mode & (S_IWGRP | S_IWOTH) != 0
    guard isFolder, !othersCanWrite else {
      let remedy = "remove it, or choose another place with \(flag)"
      throw Diagnostic("this is not a folder of yours alone", remedy: remedy, file: path.parentFolder)
    }
  }
}

extension SocketPath {
  /// Who answers Speech Dispatcher's clients.
  package enum SSIPServer {
    case utter, another, nobody
  }

  private static let answerTimeout: Duration = .seconds(3)

  /// Asks as a client would, so a server that starts on demand is started.
  package func ssipServer() throws -> SSIPServer {
    guard let socket = try connect() else { return .nobody }
    socket.limitSending(to: Self.answerTimeout)
    guard socket.sendAll(SSIPCodec.introduction.question), socket.waitUntilReadable(for: Self.answerTimeout) else {
      return .another
    }
    return socket.receive() == SSIPCodec.introduction.answer ? .utter : .another
  }
}

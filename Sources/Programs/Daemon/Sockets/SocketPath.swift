import Documents
import Glibc
import POSIX
import Support

/// The daemon's address.
package struct SocketPath: Sendable {
  package let path: String
  /// Whether it is in the folder that utter makes for itself, where others can also write.
  private let isInTemporaryFolder: Bool

  /// What is configured, else the runtime folder, else a private folder under the temporary one.
  package init(configured: String?, environment: [String: String]) {
    let variable = { (name: String) in environment[name].flatMap { $0.isEmpty ? nil : $0 } }
    let known = configured ?? variable("XDG_RUNTIME_DIR")?.appendingPath("utter.sock")
    path = known ?? (variable("TMPDIR") ?? "/tmp").appendingPath("utter-\(getuid())/utter.sock")
    isInTemporaryFolder = known == nil
  }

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
    guard isInTemporaryFolder || access(path.parentFolder, W_OK) == 0 else { throw Files.failure("listen on", path) }
    return "\(path) is free; start a daemon with utter serve"
  }

  func requireSocketOrNothing() throws {
    var status = stat()
    guard lstat(path, &status) == 0, status.st_mode & S_IFMT != S_IFSOCK else { return }
    throw Diagnostic("this is not a socket", remedy: "move it, or choose another path with --socket", file: path)
  }

  func makeFolder() throws {
    if isInTemporaryFolder { mkdir(path.parentFolder, S_IRWXU) }
    try requirePrivateFolder()
  }

  /// Another user could have made the folder first, to listen in.
  private func requirePrivateFolder() throws {
    var status = stat()
    guard isInTemporaryFolder else { return }
    let isFolder = lstat(path.parentFolder, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    let othersCanWrite = status.st_uid != getuid() || status.st_mode & (S_IWGRP | S_IWOTH) != 0
    guard isFolder, !othersCanWrite else {
      let remedy = "remove it, or choose another place with --socket"
      throw Diagnostic("this is not a folder of yours alone", remedy: remedy, file: path.parentFolder)
    }
  }
}

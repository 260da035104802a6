import LibC
import POSIX
import Support

extension Descriptor {
  static func unixSocket(_ type: __socket_type) throws -> Descriptor {
    try Descriptor(socket(AF_UNIX, Int32(type.rawValue | SOCK_CLOEXEC.rawValue), 0))
  }

  func stopBlocking() { _ = fcntl(number, F_SETFL, fcntl(number, F_GETFL) | O_NONBLOCK) }
}

func withAddress<Result>(of path: String, _ body: (UnsafePointer<sockaddr>, socklen_t) -> Result) throws -> Result {
  var address = sockaddr_un()
  let room = MemoryLayout.size(ofValue: address.sun_path) - 1
  guard path.utf8.count <= room else {
    throw Diagnostic("a socket's path can have only \(room) bytes", remedy: "choose a shorter one", file: path)
  }
  address.sun_family = sa_family_t(AF_UNIX)
  withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
  let size = socklen_t(MemoryLayout<sa_family_t>.size + path.utf8.count)
  return withUnsafePointer(to: address) { $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { body($0, size) } }
}

import LibC
import Support

/// Stream sockets, for a thread that may block.
extension Descriptor {
  /// Tries each of the host's addresses, and gives the one that answered too, in numbers.
  package static func connected(toHost host: String, port: Int, within timeout: Duration) throws(SystemError)
    -> (socket: Descriptor, address: String)
  {
    var hints = addrinfo()
    hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
    var first: UnsafeMutablePointer<addrinfo>?
    guard getaddrinfo(host, String(port), &hints, &first) == 0, let first else { throw SystemError(EHOSTUNREACH) }
    defer { freeaddrinfo(first) }

    var failure = SystemError(EHOSTUNREACH)
    for address in sequence(first: first.pointee, next: { $0.ai_next?.pointee }) {
      guard let socket = try? Descriptor(socket(address.ai_family, hints.ai_socktype | Int32(SOCK_CLOEXEC.rawValue), 0))
      else { continue }
      socket.limitSending(to: timeout)
      var isOn: Int32 = 1
      setsockopt(socket.number, Int32(IPPROTO_TCP), TCP_NODELAY, &isOn, socklen_t(MemoryLayout<Int32>.size))
      if connect(socket.number, address.ai_addr, address.ai_addrlen) == 0 { return (socket, address.numericHost) }
      failure = SystemError(errno == EINPROGRESS ? ETIMEDOUT : errno)
    }
    throw failure
  }

  /// A send, or a connection, that makes no progress for this long fails.
  package func limitSending(to timeout: Duration) {
    var limit = timeval(tv_sec: Int(timeout.components.seconds), tv_usec: 0)
    setsockopt(number, SOL_SOCKET, SO_SNDTIMEO, &limit, socklen_t(MemoryLayout<timeval>.size))
  }

  /// Says whether the other side took it all.
  package func sendAll(_ bytes: [UInt8]) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { send(number, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
      guard count >= 0 || errno == EINTR else { return false }
      rest = rest.dropFirst(max(0, count))
    }
    return true
  }

  /// Reads once. It is empty at the end, and after an error.
  package func receive() -> [UInt8] {
    let capacity = Int.kilobytes(256)
    return withUnsafeTemporaryAllocation(byteCount: capacity, alignment: 1) { chunk in
      var count = 0
      repeat { count = read(number, chunk.baseAddress, capacity) } while count < 0 && errno == EINTR
      return Array(chunk.prefix(max(0, count)))
    }
  }
}

extension addrinfo {
  fileprivate var numericHost: String {
    var name = [CChar](repeating: 0, count: Int(NI_MAXHOST))
    getnameinfo(ai_addr, ai_addrlen, &name, socklen_t(name.count), nil, 0, NI_NUMERICHOST)
    return String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}

import LibC
import POSIX

/// systemd's notify protocol. Without a service manager, it does nothing.
package struct ServiceManager {
  package enum State: String {
    case ready = "READY=1"
    case reloading = "RELOADING=1"
    case stopping = "STOPPING=1"
  }

  private let address: String?

  package init(environment: [String: String]) {
    // An @ stands for the zero byte that starts an abstract address.
    address = environment["NOTIFY_SOCKET"].map { $0.hasPrefix("@") ? "\0" + $0.dropFirst() : $0 }
  }

  package func notify(_ state: State) {
    guard let address, let socket = try? Descriptor.unixSocket(SOCK_DGRAM) else { return }
    _ = try? withAddress(of: address) {
      sendto(socket.number, state.rawValue, state.rawValue.utf8.count, Int32(MSG_DONTWAIT), $0, $1)
    }
  }
}

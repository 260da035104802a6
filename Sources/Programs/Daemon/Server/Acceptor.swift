import CShims
import LibC
import POSIX

/// Accepts clients on one socket, for as long as it is kept.
final class Acceptor {
  private static let retryDelay: Duration = .milliseconds(100)

  private let listener: ListeningSocket
  private let admit: (Descriptor) -> Void
  private let loop: EventLoop
  private let retry: Alarm
  private var watch: Watch?

  init(_ listener: ListeningSocket, on loop: EventLoop, admit: @escaping (Descriptor) -> Void) {
    self.listener = listener
    self.admit = admit
    self.loop = loop
    retry = Alarm(on: loop)
    listener.socket.stopBlocking()
    watch = Watch(listener.socket, on: loop) { [weak self] _ in self?.accept() }
    retry.action = { [weak self] in self?.watch?.interest = .readable }
  }

  private func accept() {
    do {
      admit(try Descriptor(utter_accept(listener.socket.number)))
    } catch {
      // The connection stays in the kernel's queue, and would wake the loop without end.
      guard error.code != EAGAIN else { return }
      watch?.interest = []
      retry.deadline = loop.now + Self.retryDelay
    }
  }
}

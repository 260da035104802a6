import LibC
import Navigation
import POSIX
import Support

/// A terminal that gives each key as it is pressed, and is put back as it was however the program ends.
final class Keyboard {
  /// A signal handler can reach nothing but a global.
  nonisolated(unsafe) private static var original = termios()

  let descriptor: Descriptor

  init() throws {
    // The tree may have come on standard input.
    let number = isatty(STDIN_FILENO) == 1 ? STDIN_FILENO : open("/dev/tty", O_RDONLY | O_CLOEXEC)
    guard number >= 0, dup2(number, STDIN_FILENO) >= 0, tcgetattr(STDIN_FILENO, &Self.original) == 0 else {
      throw Diagnostic("browse needs a terminal", remedy: "run it in one, or use utter read --speak")
    }
    descriptor = try Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0))
    atexit { Keyboard.restore() }
    for fatal in [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPIPE, SIGSEGV, SIGTRAP] {
      signal(fatal) { number in
        Keyboard.restore()
        signal(number, SIG_DFL)
        raise(number)
      }
    }
    capture()
  }

  /// The keys that are waiting, or `nil` if the terminal has gone.
  func read() -> [Keystroke]? {
    var bytes = [UInt8](repeating: 0, count: .kilobytes(1))
    let count = Glibc.read(descriptor.number, &bytes, bytes.count)
    return count > 0 ? Keystroke.all(fromTerminal: String(decoding: bytes[..<count], as: UTF8.self)) : nil
  }

  /// For Control-Z: gives the terminal back until the program is continued.
  func suspend() {
    Self.restore()
    raise(SIGSTOP)
    capture()
  }

  private func capture() {
    var raw = Self.original
    raw.c_lflag &= ~tcflag_t(ICANON | ECHO)
    tcsetattr(STDIN_FILENO, TCSANOW, &raw)
  }

  private static func restore() { tcsetattr(STDIN_FILENO, TCSANOW, &original) }
}

import Daemon
import Documents
import POSIX
import Support

extension Recorder {
  /// An earlier recording may be all that there is of a run, so it is kept.
  convenience init(keepingEarlier path: String, log: @escaping @Sendable (String) -> Void) throws {
    if Files.isRegular(path), !Files.isEmpty(path) {
      log("the earlier \(path) is now \(try Files.setAside(path))")
    }
    try self.init(path: path) { log($0.diagnostic(for: path).description) }
  }
}

extension BackgroundOutput.Fault {
  func diagnostic(for path: String) -> Diagnostic {
    switch self {
    case .failed(let error): Files.failure("write", path, code: error.code)
    case .fellBehind:
      Diagnostic(
        "cannot write it: it is not taken as fast as it comes", remedy: "check the disk, or the program that reads it",
        file: Files.displayName(ofOutput: path))
    }
  }
}

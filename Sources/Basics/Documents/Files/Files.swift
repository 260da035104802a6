import Essentials
import LibC
import Support

/// Reads and writes users' files, with errors that say what to do.
package enum Files {
  private static let bytesThatTellKind = 512

  /// How a path is called in messages: `-` is standard input.
  package static func displayName(_ path: String) -> String { path == "-" ? "standard input" : path }
  package static func displayName(ofOutput path: String) -> String { path == "-" ? "standard output" : path }

  /// The text of a file, or of standard input for `-`, as clean UTF-8.
  package static func readText(_ path: String) throws -> [UInt8] {
    try reading(displayName(path)) { try read(path).decodedText() }
  }

  package static func read(_ path: String) throws -> [UInt8] {
    let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure("read", path) }
    defer { close(descriptor) }

    var status = stat()
    let size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
    var bytes: [UInt8] = []
    var chunk = [UInt8](repeating: 0, count: .kilobytes(64))
    while max(size, bytes.count) <= Limits.bytes {
      bytes.reserveCapacity(size)
      let count = Glibc.read(descriptor, &chunk, chunk.count)
      if count == 0 { return bytes }
      if count > 0 { bytes += chunk[..<count] } else if errno != EINTR { throw failure("read", path) }
    }
    throw Diagnostic.tooLarge("the file").in(displayName(path))
  }

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func isFolder(_ path: String) -> Bool { hasType(S_IFDIR, at: path) }
  package static func isRegular(_ path: String) -> Bool { hasType(S_IFREG, at: path) }

  private static func hasType(_ type: mode_t, at path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == type
  }

  /// Whether a file has nothing to lose: it is not there, or has no bytes.
  package static func isEmpty(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) != 0 || (status.st_mode & S_IFMT == S_IFREG && status.st_size == 0)
  }

  /// For a file that utter has found by itself. To read a named pipe would wait for ever.
  package static func requireRegular(_ path: String) throws {
    guard exists(path), !isRegular(path) else { return }
    throw Diagnostic("this is not a regular file", remedy: "put the file itself there", file: path)
  }

  /// Whether two paths lead to one file, by any links, or would if it were there.
  package static func areSame(_ one: String, _ other: String) -> Bool {
    var (first, second) = (stat(), stat())
    guard stat(one, &first) == 0, stat(other, &second) == 0 else { return one.absolutePath == other.absolutePath }
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino
  }

  /// As much of a file's start as tells what kind it is. It is empty if the file cannot be read.
  package static func start(of path: String) -> [UInt8] {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { return [] }
    defer { close(descriptor) }
    var bytes = [UInt8](repeating: 0, count: bytesThatTellKind)
    let count = Glibc.read(descriptor, &bytes, bytes.count)
    return Array(bytes.prefix(max(0, count)))
  }

  package static func isLink(_ path: String) -> Bool {
    var status = stat()
    return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
  }

  package static func makeFolder(_ path: String) throws {
    guard (try? FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)) != nil else {
      throw failure("create", path)
    }
  }

  /// Makes a new folder that is the user's alone, and gives its path.
  package static func makePrivateFolder(startingWith start: String) throws -> String {
    let path = start + String(UInt32.random(in: .min ... .max), radix: 16)
    guard mkdir(path, S_IRWXU) == 0 else { throw failure("create a folder in", start.parentFolder) }
    return path
  }

  package static func remove(_ path: String) throws {
    guard unlink(path) == 0 else { throw failure("remove", path) }
  }

  /// The names in a folder, sorted. A folder that is not there is empty.
  package static func names(in folder: String, includingHidden: Bool = false) throws -> [String] {
    guard isFolder(folder) else { return [] }
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      throw failure("read", folder, code: EACCES)
    }
    return names.filter { includingHidden || !$0.hasPrefix(".") }.sorted()
  }

  /// The first of these programs that can be run. A name without a slash is looked for on `PATH`, and then in
  /// `otherFolders`. Folders that depend on the working one are passed over, so that no project can supply a program.
  package static func program(among names: [String], in environment: [String: String], or otherFolders: [String] = [])
    -> String?
  {
    let searched = (environment["PATH"] ?? "/usr/bin").split(separator: ":").map(String.init) + otherFolders
    let folders = searched.filter { $0.hasPrefix("/") }
    let candidates = names.flatMap { name in name.contains("/") ? [name] : folders.map { $0.appendingPath(name) } }
    return candidates.first { isRegular($0) && access($0, X_OK) == 0 }?.absolutePath
  }

  package static func failure(_ verb: String, _ path: String, code: Int32 = errno) -> Diagnostic {
    let remedy =
      switch code {
      case EISDIR: "name a file, not a folder"
      case EACCES, EPERM, EROFS: "check its permissions"
      case ENOSPC, EDQUOT: "free some space"
      case EFBIG: "raise the limit on a file's size"
      case EPIPE, EBADF: "check the program that should be reading it"
      default: "check the path"
      }
    let name = verb == "write" ? displayName(ofOutput: path) : displayName(path)
    let reason = SystemError(code)
    return Diagnostic("cannot \(verb) it: \(reason)", remedy: remedy, file: name)
  }
}

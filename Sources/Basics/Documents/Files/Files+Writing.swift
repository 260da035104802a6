import Essentials
import LibC

extension Files {
  /// More than the kernel follows.
  private static let mostLinks = 64

  /// Replaces a file in one step, so that a reader, a crash or a full disk never finds half of it. The new file has the
  /// old one's mode, and a link to it stays a link.
  package static func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
    let bytes = Array(bytes)
    var old = stat()
    let exists = stat(path, &old) == 0
    // A device or a pipe cannot be replaced.
    guard !exists || old.st_mode & S_IFMT == S_IFREG else {
      return try withFile(open(path, O_WRONLY | O_CLOEXEC), for: path) { writeAll(bytes, to: $0) }
    }

    let target = followingLinks(path)
    let draft = target.parentFolder.appendingPath(".utter-\(UUID().uuidString)")
    // Only the owner may open the draft until it has the old file's mode.
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? .ownerAlone : .asUmaskAllows)
    defer { unlink(draft) }
    try withFile(descriptor, for: path) { descriptor in
      if exists {
        // Only root can keep another's file theirs, and some file systems have no modes.
        _ = fchown(descriptor, old.st_uid, old.st_gid)
        fchmod(descriptor, old.st_mode & ~S_IFMT)
      }
      return writeAll(bytes, to: descriptor) && fsync(descriptor) == 0 && rename(draft, target) == 0
    }
  }

  /// Keeps other runs of utter waiting while `update` reads a file and replaces it. The lock is on its folder, since
  /// the file itself does not last.
  package static func withLock<Result>(on path: String, _ update: () throws -> Result) throws -> Result {
    let folder = open(followingLinks(path).parentFolder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard folder >= 0 else { throw failure("write", path) }
    defer { close(folder) }
    while flock(folder, LOCK_EX) != 0 {
      guard errno == EINTR else { throw failure("lock", path) }
    }
    return try update()
  }

  /// Moves a file to the first free name of `NAME.1`, `NAME.2` and so on, and gives that.
  package static func setAside(_ path: String) throws -> String {
    let target = followingLinks(path)
    let free = (1...).lazy.map { "\(target).\($0)" }.first { !exists($0) && !isLink($0) } ?? target
    guard rename(target, free) == 0 else { throw failure("move", path) }
    return free
  }

  /// `use` says whether all went well, and leaves the reason in `errno` if not.
  private static func withFile(_ descriptor: Int32, for path: String, _ use: (Int32) -> Bool) throws {
    guard descriptor >= 0 else { throw failure("write", path) }
    defer { close(descriptor) }
    guard use(descriptor) else { throw failure("write", path) }
  }

  /// Where a link leads, even if nothing is there yet.
  private static func followingLinks(_ path: String) -> String {
    let hops = sequence(first: path) { link in
      (try? FileManager.default.destinationOfSymbolicLink(atPath: link)).map(link.parentFolder.appendingPath)
    }
    return Array(hops.prefix(mostLinks)).last ?? path
  }
}

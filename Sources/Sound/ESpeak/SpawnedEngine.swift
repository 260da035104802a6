import CShims
import Foundation
import POSIX
import Support

/// This side of an `EngineProcess`. Letting go of it ends that process and all its workers.
final class SpawnedEngine {
  private static let startingPatience: Duration = .seconds(20)
  private static let longestGreeting = Int.kilobytes(4)

  private let id: pid_t
  private let control: Descriptor

  init(executable: String) throws {
    utter_adopt_orphans()
    let (ours, theirs) = try Descriptor.messagePair()
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_adddup2(&actions, theirs.number, EngineProcess.control)
    // The Mandarin voice writes thousands of lines of its own to standard error.
    for standard in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] {
      posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0)
    }

    // A group of its own lets it be ended whole, and keeps a terminal's signals from it.
    var attributes = posix_spawnattr_t()
    var noSignals = sigset_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK))

    // The library probes for PulseAudio even when it is to play nothing, and Swift's backtracer would slow a crash.
    let overrides = ["PULSE_SERVER": "unix:/dev/null", "SWIFT_BACKTRACE": "enable=no"]
    let environment =
      ProcessInfo.processInfo.environment.merging(overrides) { $1 }.map { strdup("\($0)=\($1)") } + [nil]
    let arguments = [strdup("utter"), strdup(EngineProcess.command), nil]
    defer { for string in environment + arguments { free(string) } }

    var id: pid_t = 0
    let failure = posix_spawn(&id, executable, &actions, &attributes, arguments, environment)
    guard failure == 0 else {
      throw Unavailable("the engine's process cannot be started: \(SystemError(failure))", remedy: "run utter doctor")
    }
    self.id = id
    control = ours
  }

  deinit {
    // It has not been waited for, so its number cannot have passed to another.
    kill(-id, SIGKILL)
    while waitpid(-id, nil, 0) > 0 || errno == EINTR {}
  }

  func waitForGreeting() throws -> (version: String, dataFolder: String) {
    var bytes = [UInt8](repeating: 0, count: Self.longestGreeting)
    let hasAnswered = control.waitUntilReadable(for: Self.startingPatience)
    let count = hasAnswered ? recv(control.number, &bytes, bytes.count, 0) : 0
    let lines = bytes.prefix(max(0, count)).split(separator: .lineFeed).map { String(decoding: $0, as: UTF8.self) }
    guard lines.count == 2 else {
      let remedy = "install espeak-ng-data, or correct ESPEAK_DATA_PATH"
      throw Unavailable(lines.first ?? "eSpeak NG did not start", remedy: remedy)
    }
    return (lines[0], lines[1])
  }

  /// Says whether the process could be asked.
  func forkWorker(on socket: Descriptor, for voice: String) -> Bool {
    utter_send_descriptor(control.number, socket.number, voice, voice.utf8.count) > 0
  }
}

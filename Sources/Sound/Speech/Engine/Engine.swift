import CShims
import Foundation
import POSIX
import Support

/// eSpeak NG, in processes of its own. It keeps a worker waiting for each voice in recent use.
package final class Engine {
  private struct Process {
    let id: pid_t
    let control: Descriptor
  }

  /// How long a worker may be silent before it counts as hung.
  static let patience: Duration = .seconds(2)
  private static let startingPatience: Duration = .seconds(20)
  private static let mostSpares = 3

  package private(set) var version: String = ""
  package private(set) var dataFolder: String = ""
  private let executable: String
  private var process: Process?
  /// The most recently used last. A voice whose worker has been taken has none until `replenish`.
  private var spares: [(voice: String, worker: Descriptor?)] = []

  /// `executable` is utter's own binary. Forking this process instead would be unsafe, since it has threads.
  package init(executable: String) throws {
    self.executable = executable
    utter_adopt_orphans()
    let control = try start().control
    var bytes = [UInt8](repeating: 0, count: 4096)
    let count = control.waitUntilReadable(for: Self.startingPatience) ? recv(control.number, &bytes, bytes.count, 0) : 0
    let lines = bytes.prefix(max(0, count)).split(separator: .lineFeed).map { String(decoding: $0, as: UTF8.self) }
    guard lines.count == 2 else {
      let remedy = "install espeak-ng-data, or correct ESPEAK_DATA_PATH"
      throw Unavailable(lines.first ?? "eSpeak NG did not start", remedy: remedy)
    }
    (version, dataFolder) = (lines[0], lines[1])
  }

  deinit { stop() }

  /// Has a worker waiting for this voice from now on.
  package func expect(_ voice: String) {
    if !spares.contains(where: { $0.voice == voice }) { note(voice) }
    replenish()
  }

  /// Replaces the workers that were taken. Forking competes for a core, so this waits until sound is under way.
  func replenish() {
    for index in spares.indices where spares[index].worker == nil {
      spares[index].worker = try? fork(for: spares[index].voice)
    }
  }

  /// A worker that has never spoken.
  func takeWorker(for voice: String) throws -> Descriptor {
    let spare = spares.first { $0.voice == voice }?.worker
    note(voice)
    return try spare ?? fork(for: voice)
  }

  /// Ends every engine process. The next worker comes from a new one.
  func stop() {
    for index in spares.indices { spares[index].worker = nil }
    guard let id = process?.id else { return }
    process = nil
    // It has not been waited for, so its number cannot have passed to another.
    kill(-id, SIGKILL)
    while waitpid(-id, nil, 0) > 0 || errno == EINTR {}
  }

  private func note(_ voice: String) {
    spares = (spares.filter { $0.voice != voice } + [(voice, nil)]).suffix(Self.mostSpares)
  }

  private func fork(for voice: String) throws -> Descriptor {
    let (ours, theirs) = try Descriptor.messagePair()
    let ask = { (process: Process) in
      utter_send_descriptor(process.control.number, theirs.number, voice, voice.utf8.count) > 0
    }
    if process.map(ask) == true { return ours }
    stop()
    guard ask(try start()) else { throw SystemError() }
    return ours
  }

  private func start() throws -> Process {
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
    let process = Process(id: id, control: ours)
    self.process = process
    return process
  }
}

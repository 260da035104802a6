import Documents
import Foundation
import Support
import TestSupport
import Testing

/// Waits for something that is bound to happen soon. The time allowed says nothing about speed.
func eventually(_ what: Comment, at place: SourceLocation = #_sourceLocation, _ condition: () throws -> Bool) throws {
  let deadline = ContinuousClock.now + .seconds(40)
  while try !condition() {
    try #require(ContinuousClock.now < deadline, what, sourceLocation: place)
    usleep(10_000)
  }
}

/// A home, a runtime folder and a simulated sound card of a test's own, in which to run the real binary.
final class Sandbox {
  struct Outcome {
    let status: Int32
    let output: String
    let errors: String

    var lines: [String] { output.split(separator: "\n").map(String.init) }
  }

  /// Under `swift test`, utter lies beside the test runner.
  private static let products = "/proc/self/exe".resolvingLinks.parentFolder
  private static let inherited = ProcessInfo.processInfo.environment
  /// What the sanitizer needs, and what Scripts/with-unpacked sets.
  private static let passedOn = [
    "TSAN_OPTIONS", "UNPACKED", "UNPACKED_LIBRARIES", "LD_LIBRARY_PATH", "SPA_PLUGIN_DIR", "PIPEWIRE_MODULE_DIR",
    "PIPEWIRE_CONFIG_DIR",
  ]

  let folder: Folder
  private var running: Set<pid_t> = []

  var card: Card { Card(recording: folder["heard.bin"]) }
  var headphones: Card { Card(recording: folder["headphones.bin"]) }

  init(_ files: [String: String] = [:]) throws {
    folder = try Folder(files)
    let plugins = (Self.inherited["UNPACKED_LIBRARIES"] ?? "") + "/alsa-lib"
    let configuration = """
      pcm_type.simcard { lib "\(try Self.plugin.get())" }
      pcm.default { type simcard; record "\(folder["heard.bin"])" }
      pcm.headphones { type simcard; record "\(folder["headphones.bin"])" }
      pcm.null { type null }
      pcm.converted { type plug; slave { pcm default; rate 48000 } }
      pcm_type.pulse { lib "\(plugins)/libasound_module_pcm_pulse.so" }
      pcm.pulse { type pulse }
      pcm_type.pipewire { lib "\(plugins)/libasound_module_pcm_pipewire.so" }
      pcm.pipewire { type pipewire }
      """
    try folder.write(configuration, to: "asound.conf")
  }

  deinit { for process in running { end(process, with: SIGKILL) } }

  /// Runs a shell command to its end.
  @discardableResult
  func run(_ command: String) throws -> Outcome {
    let status = wait(for: try start("{ \(command)\n} >.out 2>.err"))
    return Outcome(status: status, output: folder.read(".out"), errors: folder.read(".err"))
  }

  func start(_ command: String) throws -> pid_t {
    let unpacked = Self.inherited["UNPACKED"].map { ":\($0)/usr/bin" } ?? ""
    var variables = [
      "PATH": Self.products + unpacked + ":/usr/bin:/bin", "HOME": folder.path, "XDG_RUNTIME_DIR": folder.path,
      "LANG": "C.UTF-8", "ALSA_CONFIG_PATH": folder["asound.conf"], "PROJECT": projectPath(""),
    ]
    for name in Self.passedOn { variables[name] = Self.inherited[name] }
    let process = try Self.spawn("cd \(folder.path); exec </dev/null; \(command)", environment: variables)
    running.insert(process)
    return process
  }

  @discardableResult
  func end(_ process: pid_t, with signal: Int32) -> Int32 {
    kill(process, signal)
    return wait(for: process)
  }

  /// The exit status, or as a shell gives it 128 and the signal.
  func wait(for process: pid_t) -> Int32 {
    running.remove(process)
    return Self.wait(for: process)
  }

  private static let plugin = Result {
    let path = products.appendingPath("simcard.so")
    let command = "cc -O2 -shared -fPIC -DPIC '\(projectPath("Tests/Devices/simcard.c"))' -o '\(path)' -lasound"
    guard wait(for: try spawn(command, environment: ["PATH": "/usr/bin:/bin"])) == 0 else {
      throw Diagnostic("\(command) failed")
    }
    return path
  }

  private static func wait(for process: pid_t) -> Int32 {
    var status: Int32 = 0
    while waitpid(process, &status, 0) < 0, errno == EINTR {}
    return status & 0x7F == 0 ? status >> 8 : 128 + status & 0x7F
  }

  /// The test runner's threads block signals, which a child must not inherit.
  private static func spawn(_ command: String, environment: [String: String]) throws -> pid_t {
    var (attributes, noSignals, process) = (posix_spawnattr_t(), sigset_t(), pid_t())
    posix_spawnattr_init(&attributes)
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    let arguments = ["bash", "-c", command].map { (word: String) in strdup(word) } + [nil]
    let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for string in arguments + variables { free(string) } }
    try #require(posix_spawn(&process, "/bin/bash", nil, &attributes, arguments, variables) == 0)
    return process
  }
}

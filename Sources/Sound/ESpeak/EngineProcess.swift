import CEspeak
import CShims
import LibC
import Support

/// The other side of `SpawnedEngine`: a process that starts eSpeak NG, never speaks, and forks a worker for each utterance.
///
/// Ordinary text can abort eSpeak NG, and whatever it has said changes what it says next. A fresh fork contains the
/// crash, and starts with no history.
package enum EngineProcess {
  /// The hidden command that runs it, where utter cannot be forked.
  package static let command: String = "engine-process"
  static let control: Int32 = 3
  private static let library = SharedLibrary(absence: absence, load: utter_espeak_load)
  static let absence = Unavailable(library: "eSpeak NG", package: "libespeak-ng1")
  private static let longestVoiceName = 256

  package static func run() -> Never {
    utter_die_with_parent()
    utter_name_process(command)
    signal(SIGCHLD, SIG_IGN)
    // A copy of the daemon has its command line, so a reload may be sent here too.
    signal(SIGHUP, SIG_IGN)
    // Swift's backtracer would slow a crash.
    for number in [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP] { signal(number, SIG_DFL) }
    // A core dump would hold whatever was being said.
    var noCore = rlimit(rlim_cur: 0, rlim_max: 0)
    setrlimit(__rlimit_resource_t(RLIMIT_CORE.rawValue), &noCore)

    let espeak = try? library.get()
    let greeting = espeak.map(start) ?? absence.cause
    send(control, greeting, greeting.utf8.count, Int32(MSG_NOSIGNAL))
    // The process stays even without the library, since exiting with a request unread would lose the greeting.
    var name = [UInt8](repeating: 0, count: longestVoiceName)
    while true {
      var socket: Int32 = -1
      let count = utter_receive_descriptor(control, &socket, &name, name.count)
      guard count > 0 else { _exit(0) }
      if let espeak, socket >= 0, utter_fork() == 0 {
        utter_die_with_parent()
        close(control)
        EngineWorker.run(espeak, on: socket, expecting: String(decoding: name[..<count], as: UTF8.self))
      }
      close(socket)
    }
  }

  /// Gives the version and the data folder on two lines and then one for each voice, or what went wrong on one.
  private static func start(_ espeak: utter_espeak) -> String {
    espeak.espeak_ng_InitializePath(nil)
    var context: espeak_ng_ERROR_CONTEXT?
    var path: UnsafePointer<CChar>?
    let isReady =
      espeak.espeak_ng_Initialize(&context) == ENS_OK
      && espeak.espeak_ng_InitializeOutput(ENOUTPUT_MODE_SYNCHRONOUS, 0, nil) == ENS_OK
    let version = espeak.espeak_Info(&path).map { String(cString: $0) } ?? ""
    let folder = path.map { String(cString: $0) } ?? ""
    guard isReady else { return "eSpeak NG cannot read its data in \(folder)" }
    // This reads every voice's file, which no worker should have to wait for.
    let voices = "all".withCString { language in
      var wanted = espeak_VOICE()
      wanted.languages = language
      return lines(for: espeak.espeak_ListVoices(&wanted))
    }
    return ([version, folder] + voices).joined(separator: "\n")
  }

  /// Each is a name, a language and an identifier. The engine puts a byte of priority before the language.
  private static func lines(for voices: UnsafeMutablePointer<UnsafePointer<espeak_VOICE>?>?) -> [String] {
    guard let voices else { return [] }
    var (next, lines) = (voices, [String]())
    while let voice = next.pointee?.pointee {
      let fields: [UnsafePointer<CChar>] = [voice.name, voice.languages + 1, voice.identifier]
      lines.append(fields.map { String(cString: $0) }.joined(separator: "\t"))
      next += 1
    }
    return lines
  }
}

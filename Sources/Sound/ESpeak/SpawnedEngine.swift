import CShims
import Essentials
import LibC
import POSIX
import Support

/// This side of an `EngineProcess`. Letting go of it ends that process and all its workers.
final class SpawnedEngine {
  private static let startTimeout: Duration = .seconds(20)
  private static let longestGreeting = Int.kilobytes(64)

  private let processes: ProcessGroup
  private let control: Descriptor

  /// The process gets no standard error, where the Mandarin voice would write thousands of lines.
  init(executable: String) throws {
    let (ours, theirs) = try Descriptor.messagePair()
    do {
      processes =
        try ProcessGroup(keeping: theirs, as: EngineProcess.control, running: EngineProcess.run)
        ?? ProcessGroup(
          executable, arguments: ["utter", EngineProcess.command], environment: ProcessInfo.processInfo.environment,
          descriptors: [EngineProcess.control: theirs])
    } catch {
      throw Unavailable("the engine's process cannot be started: \(error)", remedy: "run utter doctor")
    }
    control = ours
  }

  func waitForGreeting() throws -> (version: String, dataFolder: String, voices: [String]) {
    var bytes = [UInt8](repeating: 0, count: Self.longestGreeting)
    let hasAnswered = control.waitUntilReadable(for: Self.startTimeout)
    let count = hasAnswered ? recv(control.number, &bytes, bytes.count, 0) : 0
    let lines = bytes.prefix(max(0, count)).split(separator: .lineFeed).map { String(decoding: $0, as: UTF8.self) }
    guard lines.count >= 2 else {
      if lines.first == EngineProcess.absence.cause { throw EngineProcess.absence }
      let remedy = "install espeak-ng-data, or correct ESPEAK_DATA_PATH"
      throw Unavailable(lines.first ?? "eSpeak NG did not start", remedy: remedy)
    }
    return (lines[0], lines[1], Array(lines.dropFirst(2)))
  }

  /// Returns false if the request could not be sent.
  func forkWorker(on socket: Descriptor, for voice: String) -> Bool {
    utter_send_descriptor(control.number, socket.number, voice, voice.utf8.count) > 0
  }
}

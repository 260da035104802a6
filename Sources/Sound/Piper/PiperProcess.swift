import CShims
import LibC
import POSIX
import SpokenText
import Support
import Synthesis

/// One `piper`, which keeps its model loaded and says a line at a time. Its calls wait, so it needs a thread of its own.
///
/// Its raw output does not show where a line ends, and its other kinds would put private speech on a disk. But it reads
/// a line only once it has written all of the last. So each is followed by a blank one, with a descriptor attached that
/// the kernel closes when that is read: the receipt.
final class PiperProcess {
  /// Python reads 8 KB at a time, and the rest of a longer message would be lost.
  static let longestLine = Int.kilobytes(4)
  private static let startTimeout: Duration = .seconds(30)
  private static let lineTimeout: Duration = .seconds(10)
  private static let longestErrorLine = 300
  /// Minutes of sound, which no line comes to.
  private static let mostBytes = Int.megabytes(32)
  /// A core dump would hold whatever was being said.
  private static let launcher = #"ulimit -c 0; exec "$@""#

  private let processes: ProcessGroup
  /// The child's end stays open here too, so that its death cannot pass for a receipt.
  private let input: (ours: Descriptor, theirs: Descriptor)
  private let output: Descriptor
  private var errors: Descriptor?
  /// Kept only until `piper` has started, since later output could quote what is said.
  private var errorOutput: [UInt8] = []
  /// The first receipt, until it comes, and when it is overdue.
  private var loading: (receipt: Descriptor, deadline: ContinuousClock.Instant)?

  init(_ program: PiperProgram, model: PiperModel) throws {
    input = try Descriptor.messagePair()
    let (sound, log) = (try Descriptor.streamPair(), try Descriptor.streamPair())
    (output, errors) = (sound.0, log.0)
    let options = [
      "--model", model.path, "--speaker", String(model.speaker), "--output-raw",
      "--sentence-silence", Pause.fullStop.length.secondsText,
      // Lengths are then the same every time, so wordings can be compared, and paused speech resumes at its place.
      "--noise-w", "0",
    ]
    // Debian's package of this name sets up mice, and must open no window.
    let environment = program.environment.filter { !["DISPLAY", "WAYLAND_DISPLAY"].contains($0.key) }
    processes = try ProcessGroup(
      "/bin/sh", arguments: ["sh", "-c", Self.launcher, "sh", program.path] + options,
      environment: environment.merging(["PYTHONIOENCODING": "utf-8"]) { $1 },
      descriptors: [STDIN_FILENO: input.theirs, STDOUT_FILENO: sound.1, STDERR_FILENO: log.1])
    loading = (try askForReceipt(), .now + Self.startTimeout)
  }

  /// Whether `samples(of:)` would have to wait for the model to load.
  var isLoading: Bool {
    guard let loading, ContinuousClock.now < loading.deadline else { return false }
    return Descriptor.firstReadable(of: [output, loading.receipt], within: .zero) == nil
  }

  /// At the model's own rate.
  func samples(of line: String) throws -> Samples {
    if let (receipt, deadline) = loading { try finishLoading(receipt, by: deadline) }
    guard input.ours.sendAll(Array((line + "\n").utf8)) else { throw SystemError() }
    let bytes = try read(until: try askForReceipt(), by: .now + Self.lineTimeout)
    return bytes.withUnsafeBytes { Samples($0.bindMemory(to: Int16.self)) }
  }

  private func finishLoading(_ receipt: Descriptor, by deadline: ContinuousClock.Instant) throws {
    do {
      _ = try read(until: receipt, by: deadline)
    } catch {
      let last = String(decoding: errorOutput, as: UTF8.self).split(separator: "\n").last
      throw Unavailable(
        "piper did not start" + (last.map { ": " + String($0).clipped(toBytes: Self.longestErrorLine) } ?? ""),
        remedy: "check that the model is whole, and that the program is that of piper-tts")
    }
    loading = nil
  }

  private func askForReceipt() throws -> Descriptor {
    let (ours, theirs) = try Descriptor.messagePair()
    guard utter_send_descriptor(input.ours.number, theirs.number, "\n", 1) > 0 else { throw SystemError() }
    return ours
  }

  private func read(until receipt: Descriptor, by deadline: ContinuousClock.Instant) throws -> [UInt8] {
    var bytes: [UInt8] = []
    // What came in time may be read late, but a program that never stops writing must not keep this waiting.
    let lastMoment = max(deadline, .now) + Self.lineTimeout
    // The receipt comes last, so that all that was written before it is read first.
    var sources: [Descriptor] { [errors, output, receipt].compactMap(\.self) }
    while let ready = Descriptor.firstReadable(of: sources, within: deadline - .now) {
      guard ready !== receipt else { return bytes }
      let chunk = ready.receive()
      if ready === output {
        guard !chunk.isEmpty else { throw Unavailable("piper has ended", remedy: "run utter doctor") }
        bytes += chunk
      } else if chunk.isEmpty {
        errors = nil
      } else if loading != nil {
        errorOutput = (errorOutput + chunk).suffix(.kilobytes(4))
      }
      let isEndless = bytes.count > Self.mostBytes || lastMoment < .now
      if isEndless { break }
    }
    throw Unavailable("piper has stopped answering", remedy: "if the machine is slow, try a smaller model")
  }
}

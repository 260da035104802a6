import Arguments
import AudioOutput
import HTMLReport
import LiveReader
import Piper
import Regression
import Support

enum ReportCommand: Command {
  static let usage = Usage(
    "report", "[PATH...]", summary: "Write one self-contained HTML page that shows screens and flows, and speaks them.",
    discussion: """
      A screen gets a wireframe, over its screenshot if an image of the same name lies beside it, or if it is a page. A flow gets a \
      timeline. Both get the audit's findings, and before and after where they differ from a snapshot.
      """,
    flags: [.output, .snapshots] + Flag.screensAndFlows + Flag.sound + Flag.wordings,
    examples: ["utter report Examples --output report.html"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    guard let path = arguments[.output] else {
      throw Diagnostic("report needs a page to write", remedy: "add --output FILE")
    }
    let reader = try InputReader(arguments, for: usage, takesScreenshots: true)
    defer { reader.close() }
    let checks = try Check.all(in: reader.operands, snapshotFolder: arguments[.snapshots], besides: [path])
    let speech = ToolsByProject(arguments.configuration()) { ($0.makeReaderOptions(), $0.makeAuditor()) }
    // A difference must be the one that check would find.
    let transcribers = ToolsByProject(arguments.configuration(isolated: true)) { $0.makeTranscriber() }
    let engine = try PiperSynthesizer()
    let progress = ProgressLine(total: checks.count)
    var (page, status) = (Page(), ExitStatus.fine)

    for check in checks {
      defer { progress.advance() }
      guard let file = check.input else { continue }
      do {
        let (options, auditor) = try speech.tool(for: file)
        let input = try reader.input(file, options: auditor.dumpOptions)
        let subject = try reading(file) {
          Page.Subject(
            file: file, input: input, options: options, dumpOptions: auditor.dumpOptions,
            findings: try auditor.findings(in: input),
            difference: try check.difference(of: input, by: try transcribers.tool(for: file)))
        }
        let renderer = SpeechRenderer(synthesizer: engine, verbalizer: options.composer.verbalizer)
        page.add(subject) { playback in
          (try? renderer.samples(of: playback)).map { WAV.compact($0, rate: renderer.sampleRate) }
        }
      } catch {
        Console.complain("\(error)")
        status = max(status, ExitStatus(for: error))
      }
    }
    progress.finish()
    guard !page.isEmpty else { return status }
    if page.isOverfull {
      Console.warn(Diagnostic("the page has no room for more sound", remedy: "report on fewer files at a time"))
    }
    try Console.save(page.text, to: path)
    return status
  }
}

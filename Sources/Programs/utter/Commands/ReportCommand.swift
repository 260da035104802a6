import Arguments
import AudioOutput
import HTMLReport
import LiveReader
import Piper
import Regression
import Settings
import Support

enum ReportCommand: Command {
  /// A batch of clips is spoken in turn, and then compressed on all cores.
  private static let clipsAtATime = 64
  private static let title = Flag("title", "TEXT", help: "The page's title.")

  private static let suite = Flag("suite", "FILE", help: "Report on the tests that a client has listed in this file.")

  static let usage = Usage(
    "report", "[PATH...]", summary: "Write one self-contained HTML page that shows screens and flows, and speaks them.",
    discussion: """
      It opens on what changed since the snapshots and what the audit finds. A screen gets a wireframe, over its \
      screenshot if an image of the same name lies beside it, or if it is a page. A flow gets a timeline, and a \
      catalogue a table with its languages side by side. Labels that utter.yaml lists under wordings are played side by side.
      """,
    flags: [.output, .force, title, suite, .snapshots] + Flag.screensAndFlows + Flag.sound + Flag.wordings,
    examples: [
      "utter report Examples --output report.html", #"utter report Screens --title "Release 4" --style all -o r.html"#,
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    guard let path = arguments[.output] else {
      throw Diagnostic("report needs a page to write", remedy: "add --output FILE")
    }
    let engine = try PiperSynthesizer()
    var report = Report(title: arguments[title].flatMap { $0.trimmed.isEmpty ? nil : $0 } ?? Report.standardTitle)
    let status = try arguments[suite].map { try Suite(file: $0).add(to: &report) } ?? addInputs(to: &report, arguments)
    guard !report.isEmpty else { return status }
    for warning in report.warnings { Console.warn(warning) }
    addSound(to: &report, by: engine)
    try Console.save(report.text, to: path)
    return status
  }

  private static func addInputs(to report: inout Report, _ arguments: Arguments) throws -> ExitStatus {
    let reader = try InputReader(arguments, for: usage, takesScreenshots: true)
    defer { reader.close() }
    let checks = try reader.checks(arguments)
    let tools = ToolsByProject(arguments.configuration()) { ($0.makeReaderOptions(), $0.makeAuditor(), $0.wordings) }
    // A difference must be the one that check would find.
    var isolated = arguments.configuration(isolated: true)
    let transcribers = ToolsByProject(isolated) { $0.makeTranscriber() }
    // A voice from the home folder is for the sound alone, since check cannot have it.
    isolated.flags.removeAll { $0.option == .voice }
    let transcribersWithoutVoice = ToolsByProject(isolated) { $0.makeTranscriber() }
    let progress = ProgressLine(total: checks.count)
    defer { progress.finish() }
    var status = ExitStatus.fine
    var catalogues: [Subject] = []
    for check in checks {
      defer { progress.advance() }
      guard let file = check.input else {
        report.add(orphan: check.snapshot)
        continue
      }
      do {
        let (options, auditor, wordings) = try tools.tool(for: file)
        let inputs = try reader.inputs(file, options: auditor.dumpOptions)
        try reading(file) {
          let audits = try inputs.map(auditor.audit)
          let warnings = audits.flatMap(\.warnings)
          let transcriber = try (try? transcribers.tool(for: file)) ?? transcribersWithoutVoice.tool(for: file)
          let outcome =
            try warnings.reasonForNoVerdict.map(Check.Outcome.unreadable) ?? check.compare(inputs, by: transcriber)
          for (index, input) in inputs.enumerated() {
            // The captures of a file share one snapshot, so its changes are told once.
            let isLast = index == inputs.count - 1
            let subject = Subject(
              file: isLast ? file : "\(file) (capture \(index + 1))", input: input, options: options, auditor: auditor,
              wordings: wordings, findings: audits[index].findings,
              outcome: isLast || outcome.difference == nil ? outcome : .matches)
            if input.isCatalogue { catalogues.append(subject) } else { report.add(subject) }
          }
          try Console.warn(of: warnings, beforeVerdictOn: file)
        }
      } catch {
        Console.complain("\(error)")
        report.add(unreadable: Diagnostic(error).withoutQuotation.in(file))
        status = max(status, ExitStatus(for: error))
      }
    }
    report.add(catalogues: catalogues)
    return status
  }

  private static func addSound(to report: inout Report, by engine: PiperSynthesizer) {
    var rest = report.clipsToRecord[...]
    let (progress, rate) = (ProgressLine(total: rest.count, of: "utterances"), engine.sampleRate)
    var failures = 0
    while !rest.isEmpty, report.hasRoomForSound {
      let batch = rest.prefix(clipsAtATime)
      rest = rest.dropFirst(batch.count)
      let sounds = batch.map { clip in
        defer { progress.advance() }
        return try? SpeechRenderer(synthesizer: engine, verbalizer: clip.verbalizer).samples(of: clip.playback)
      }
      for (clip, file) in zip(batch, sounds.parallelMap { $0.flatMap { Opus.file(of: $0, rate: rate) } }) {
        if let file { report.add(sound: file, for: clip) } else { failures += 1 }
      }
    }
    progress.finish()
    if failures > 0 {
      Console.warn(
        Diagnostic("the engine failed on \(failures.counting("utterance"))", remedy: "the page has only their words"))
    }
    if !rest.isEmpty {
      Console.warn(
        Diagnostic("the page has no room for more sound", remedy: "report on fewer files or styles at a time"))
    }
  }
}

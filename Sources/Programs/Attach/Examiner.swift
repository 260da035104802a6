import Audit
import Documents
import Navigation
import Regression
import Support
import TreeFormats
import UITree

/// Answers a question from a page or a recording, as `utter check` and `utter audit` would.
package struct Examiner: Sendable {
  package struct Answer: Sendable {
    package let passes: Bool
    /// For a person.
    package let lines: [String]
    let details: JSON

    package var json: JSON {
      ["passes": .bool(passes), "lines": JSON(.array(lines.compactMap(JSON.string)))] + details
    }

    static func textNeverCame(_ text: String) -> Answer {
      Answer(passes: false, lines: ["the page did not come to say \"\(text)\""], details: ["result": "unsaid"])
    }
  }

  private let transcriber: @Sendable () throws -> Transcriber
  private let auditor: @Sendable () throws -> Auditor
  private let recording: String?

  /// The tools are asked for when they are first needed. `recording` is the file that `--record` writes.
  package init(
    transcriber: @escaping @Sendable () throws -> Transcriber, auditor: @escaping @Sendable () throws -> Auditor,
    recording: String?
  ) {
    (self.transcriber, self.auditor, self.recording) = (transcriber, auditor, recording)
  }

  /// Whether waiting could still bring some of the page that the question is about.
  func lacksContent(_ page: Tree, for question: Question) throws -> Bool {
    try options(for: question, from: transcriber().dumpOptions).lacksContent(of: page)
  }

  /// `page` is for a question about the screen. It throws if there can be no verdict.
  func answer(_ question: Question, page: Tree?) throws -> Answer {
    guard question.kind != .audit else { return try audit(question, page: page) }
    let transcriber = try transcriber()
    let fresh = try transcriber.snapshot(of: try inputs(for: question, page: page, options: transcriber.dumpOptions))
    if let reason = fresh.warnings.reasonForNoVerdict { throw reason }
    guard let file = question.file else {
      return Answer(
        passes: true, lines: fresh.text.split(separator: "\n").map(String.init), details: ["text": .string(fresh.text)])
    }
    let check = Check(input: question.subject.name, snapshot: file)
    let result = Check.Result(
      check, question.updates ? try check.accept(fresh, .replacingSnapshots) : try check.compare(fresh))
    let fault = if case .missing = result.outcome { "there is no such snapshot yet" } else { result.outcome.fault }
    let lines = fault.map { ["\(file): \($0)"] + result.details(inColour: false).map { "  " + $0 } } ?? []
    return Answer(passes: fault == nil, lines: lines, details: result.verdictJSON)
  }

  private func audit(_ question: Question, page: Tree?) throws -> Answer {
    let auditor = try auditor()
    let audits = try inputs(for: question, page: page, options: auditor.dumpOptions).map(auditor.audit)
    if let reason = audits.flatMap(\.warnings).reasonForNoVerdict { throw reason }
    let findings = audits.flatMap(\.findings)
    return Answer(
      passes: !findings.contains { $0.severity == .error }, lines: findings.map(\.summary),
      details: ["findings": JSON(.array(findings.map(\.json)))])
  }

  private func inputs(for question: Question, page: Tree?, options: DumpOptions) throws -> [Input] {
    if let page {
      return [.screen(try Dump(page: page, options: self.options(for: question, from: options), warnings: []))]
    }
    guard let recording else {
      throw Diagnostic("nothing has been recorded", remedy: "start attach with --record FILE")
    }
    return try Input.all(inFile: recording, options: options)
  }

  private func options(for question: Question, from configured: DumpOptions) -> DumpOptions {
    var options = configured
    options.within = question.within ?? options.within
    if let text = question.awaitedText { options.readiness = .whenItSays(text) }
    return options
  }
}

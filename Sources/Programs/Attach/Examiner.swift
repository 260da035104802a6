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
    var details: JSON = [:]
    /// There was nothing to compare with, so to look again would be of no use.
    var lacksSnapshot = false

    package var json: JSON {
      ["passes": .bool(passes), "lines": JSON(.array(lines.compactMap(JSON.string)))] + details
    }

    static let yes = Answer(passes: true, lines: [])

    static func textNeverCame(_ text: String) -> Answer {
      Answer(passes: false, lines: ["the page did not come to say \"\(text)\""], details: ["result": "unsaid"])
    }
  }

  /// A page as it was read, with the element in it that a question is about.
  struct Page: Sendable {
    let tree: Tree
    let pointed: Set<NodeID>?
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
  func lacksContent(_ page: Page, for question: Question) throws -> Bool {
    try options(for: question, on: page, from: transcriber().dumpOptions).lacksContent(of: page.tree)
  }

  /// The part of a page that a question is about.
  func part(of page: Page, for question: Question) throws -> Tree {
    try dump(of: page, for: question, from: transcriber().dumpOptions).tree
  }

  /// `page` is for a question about the screen. It throws if there can be no verdict.
  func answer(_ question: Question, page: Page?) throws -> Answer {
    guard question.kind != .audit else { return try audit(question, page: page) }
    let transcriber = try transcriber()
    let fresh = try transcriber.snapshot(of: try inputs(for: question, page: page, options: transcriber.dumpOptions))
    if let reason = fresh.warnings.reasonForNoVerdict { throw reason }
    guard let check = question.check else {
      return Answer(
        passes: true, lines: fresh.text.split(separator: "\n").map(String.init), details: ["text": .string(fresh.text)])
    }
    let result = Check.Result(
      check, question.updates ? try check.accept(fresh, .replacingSnapshots) : try check.compare(fresh))
    let isMissing = if case .missing = result.outcome { true } else { false }
    let fault = isMissing ? "there is no such snapshot yet" : result.outcome.fault
    let lines = fault.map { ["\(check.storedFile): \($0)"] + result.details(inColour: false).map { "  " + $0 } } ?? []
    return Answer(passes: fault == nil, lines: lines, details: result.verdictJSON, lacksSnapshot: isMissing)
  }

  private func audit(_ question: Question, page: Page?) throws -> Answer {
    let auditor = try auditor()
    let audits = try inputs(for: question, page: page, options: auditor.dumpOptions).map(auditor.audit)
    if let reason = audits.flatMap(\.warnings).reasonForNoVerdict { throw reason }
    let findings = audits.flatMap(\.findings)
    return Answer(
      passes: !findings.contains { $0.severity == .error }, lines: findings.map(\.summary),
      details: ["findings": JSON(.array(findings.map(\.json)))])
  }

  private func inputs(for question: Question, page: Page?, options: DumpOptions) throws -> [Input] {
    if let page { return [.screen(try dump(of: page, for: question, from: options))] }
    guard let recording else {
      throw Diagnostic("nothing has been recorded", remedy: "start attach with --record FILE")
    }
    return try Input.all(inFile: recording, options: options)
  }

  private func dump(of page: Page, for question: Question, from configured: DumpOptions) throws -> Dump {
    try Dump(page: page.tree, options: options(for: question, on: page, from: configured), warnings: [])
  }

  private func options(for question: Question, on page: Page, from configured: DumpOptions) -> DumpOptions {
    var options = configured
    (options.within, options.withinNodes) = (question.within ?? options.within, page.pointed)
    if let text = question.awaitedText { options.readiness = .whenItSays(text) }
    return options
  }
}

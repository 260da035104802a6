import Audit
import Documents
import Regression
import Support

/// What the summary and the list know of a screen or a flow.
struct Entry {
  enum Kind: String {
    case screen, flow, test, catalogue
  }

  let file: String
  let title: String
  let kind: Kind
  /// The findings that count here. A test's leave out those that an earlier test had.
  var findings: [Finding]
  /// How each of its files compares with its snapshot.
  private(set) var outcomes: [Check.Outcome]
  let failure: String?
  /// The stops that have other wordings, each with its label.
  let reworded: [(stop: Int, label: String)]

  /// Without a title, an entry goes by its file's name.
  init(_ subject: Subject, title: String?, kind: Kind, reworded: [(stop: Int, label: String)] = []) {
    (file, findings, outcomes) = (subject.file, subject.findings, [subject.outcome].compactMap(\.self))
    (self.title, failure) = (subject.test?.title ?? title ?? subject.file.fileName, subject.test?.failure)
    self.kind = kind
    self.reworded = reworded
  }

  /// For another file of the same catalogue.
  mutating func add(_ translation: Subject) {
    findings += translation.findings
    outcomes += [translation.outcome].compactMap(\.self)
  }

  var changes: [Change] { outcomes.flatMap { $0.difference?.changes ?? [] } }
  var filesWithoutSnapshot: Int { outcomes.count { if case .missing = $0 { true } else { false } } }
  var isIncomplete: Bool { outcomes.contains { if case .unreadable = $0 { true } else { false } } }
  var gravestChange: Int { changes.map(\.kind.gravity).max() ?? 0 }

  /// The sort key, which is greatest for the worst entry.
  var gravity: (failure: Int, errors: Int, change: Int, warnings: Int, notes: Int) {
    (failure == nil ? 0 : 1, count(of: .error), gravestChange, count(of: .warning), count(of: .note))
  }

  /// What the list can be filtered by.
  var tags: [String] {
    let flags = [
      kind.rawValue, failure == nil ? nil : "failed", changes.isEmpty ? nil : "changed",
      reworded.isEmpty ? nil : "wordings",
    ]
    return flags.compactMap(\.self) + Set(findings.flatMap { [$0.severity.name, $0.rule] }).sorted()
  }

  /// Its file is named too, since titles repeat.
  var name: HTML {
    let path: HTML? = title == file ? nil : #" <span class="path">\#(file)</span>"#
    return #"<span dir="auto">\#(title)</span>\#(path)"#
  }

  var badges: HTML {
    let counted = Severity.shown.filter { count(of: $0) > 0 }.map { ($0.name, count(of: $0).counting($0.name)) }
    let state = isIncomplete ? [("error", "not read in full")] : changes.isEmpty ? [] : [("changed", "changed")]
    let all = (failure == nil ? [] : [("error", "failed")]) + state + counted
    return "\(all.map { #"<span class="badge \#($0)">\#($1)</span>"# as HTML })"
  }

  /// The address goes by the file's name, so that a link still holds in the next report.
  var address: String {
    let name = file.percentEncoded(keeping: "-._/")
    return "#file=\(name)"
  }

  func address(ofStop stop: Int) -> String { "\(address)&stop=\(stop + 1)" }

  /// The address of the first finding of a rule at a severity.
  func address(of finding: Finding) -> String { "\(address)&finding=\(finding.anchor)" }

  func count(of severity: Severity) -> Int { findings.count { $0.severity == severity } }
}

extension Finding {
  var anchor: String { "\(severity.name)-\(rule)" }
}

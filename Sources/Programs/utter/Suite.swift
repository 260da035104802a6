import Arguments
import Documents
import HTMLReport
import Regression
import Settings
import Support
import Wire

/// A run of tests, as a client lists it for `report --suite`. docs/attach.md describes the file.
struct Suite {
  private enum Key: String, Keyword {
    case tests, orphans
  }

  private enum TestKey: String, Keyword {
    case id, title, failure, kept
  }

  private struct Test {
    let id: String
    let title: String
    let failure: String?
    /// The folder that was given to `attach --keep`.
    let folder: String
  }

  private static let longestFailure = Int.kilobytes(4)

  private let tests: [Test]
  private let orphans: [String]

  init(file: String) throws {
    (tests, orphans) = try reading(file) {
      let fields = try Fields<Key>(strictly: try JSONParser.parse(try Files.readText(file)), of: "the suite")
      let tests = try (fields[.tests]?.asList ?? []).flatMap { json in
        let test = try Fields<TestKey>(strictly: json, of: "the test")
        let id = try test.required(.id).asString("id")
        // A test with several listeners is told once for each.
        return try test.strings(.kept).enumerated().map { index, folder in
          Test(
            id: index == 0 ? id : "\(id) (listener \(index + 1))", title: try test.string(.title) ?? id,
            failure: index == 0 ? try test.string(.failure)?.clipped(toBytes: Self.longestFailure) : nil, folder: folder
          )
        }
      }
      return (tests.sorted { $0.id < $1.id }, try fields.strings(.orphans))
    }
    guard !tests.isEmpty else { throw Diagnostic("no test has listened, so there is nothing to report", file: file) }
  }

  func add(to report: inout Report) -> ExitStatus {
    var (screens, flows, status) = ([Subject](), [Subject](), ExitStatus.fine)
    for (test, result) in zip(tests, tests.parallelMap { test in Result { try Self.subjects(of: test) } }) {
      do {
        let subjects = try result.get()
        screens += subjects.screens
        flows.append(subjects.flow)
      } catch {
        let fault = Diagnostic(Diagnostic(error).withoutQuotation.message, file: test.id)
        Console.complain(fault.description)
        report.add(unreadable: fault)
        status = max(status, ExitStatus(for: error))
      }
    }
    // A finding is counted where it is first met, and a screen shows it best.
    for subject in screens + flows { report.add(subject) }
    for orphan in orphans { report.add(orphan: orphan) }
    return status
  }

  private static func subjects(of test: Test) throws -> (screens: [Subject], flow: Subject) {
    let record = try TestRecord(keptIn: test.folder)
    let configuration = try Arguments(record.flags, for: ReportCommand.usage).configuration(isolated: true)
    let settings = try configuration.settings(for: record.project)
    let (options, auditor, transcriber) = (
      settings.makeReaderOptions(), settings.makeAuditor(), settings.makeTranscriber()
    )
    func subject(_ input: Input, id: String, test: Subject.Test, failing snapshot: String?) throws -> Subject {
      let audit = try auditor.audit(input)
      let difference = snapshot.flatMap {
        try? Check(input: id, snapshot: $0).compare([input], by: transcriber).difference
      }
      var subject = Subject(
        file: id, input: input, options: options, auditor: auditor, wordings: settings.wordings,
        findings: audit.findings,
        outcome: audit.warnings.reasonForNoVerdict.map(Check.Outcome.unreadable)
          ?? difference.map(Check.Outcome.differs))
      subject.test = test
      return subject
    }
    let screens = try record.screens.enumerated().map { index, screen in
      try subject(
        .screen(try screen.dump(options: auditor.dumpOptions)), id: "\(test.id) (screen \(index + 1))",
        test: Subject.Test(title: "\(test.title): \(screen.name)", failure: nil), failing: screen.failedSnapshot)
    }
    let script = Script(text: try Files.readText(record.recording), folder: test.folder)
    // A flow is shown with one difference. The test's own message has the others.
    let flow = try subject(
      .flow(script), id: test.id, test: Subject.Test(title: test.title, failure: test.failure),
      failing: record.failedFlowSnapshots.first)
    return (screens, flow)
  }
}

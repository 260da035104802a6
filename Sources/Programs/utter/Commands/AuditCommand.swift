import Arguments
import Audit
import Documents
import Regression
import Support

enum AuditCommand: Command {
  private static let nameWidth = 26
  private static let severityWidth = 9
  private static let rules = Flag("rules", help: "List the rules, with their severities and guidelines.")

  static let usage = Usage(
    "audit", "[PATH...]", summary: "Find what a listener would stumble over.",
    discussion: "Only a finding of severity error makes it fail. The environment and the home folder are not read.",
    flags: [.json, .sarif, .baseline, .updateBaseline, .force, rules] + Flag.screensAndFlows + Flag.wording,
    examples: ["utter audit Examples", "utter audit Screens --baseline baseline.json --update"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let tools = ToolsByProject(arguments.configuration(isolated: true)) { $0.makeAuditor() }
    if arguments.has(rules) {
      let auditor = try tools.tool(for: "-")
      Console.print(
        lines: Auditor.rules.map {
          $0.name.padded(to: nameWidth) + auditor.severity(of: $0).rawValue.padded(to: severityWidth) + $0.summary
            + " (\($0.guideline.name))"
        })
      return .fine
    }
    let reader = try InputReader(arguments, for: usage)
    defer { reader.close() }
    let files = try InputSearch(besides: arguments.outputPaths).files(at: reader.operands)
    if arguments.has(.baseline) { try Baseline.requireDistinct(files) }
    var status = ExitStatus.fine
    var findings: [Finding] = []
    var faults: [Diagnostic] = []
    let results = files.parallelMap { file in
      Result { try audit(file, from: reader, with: try tools.tool(for: file)) }
    }
    for (file, result) in zip(files, results) {
      do {
        let (found, warnings) = try result.get()
        findings += found
        try Console.warn(of: warnings, beforeVerdictOn: file)
      } catch {
        Console.complain("\(error)")
        faults.append(Diagnostic(error).in(file))
        status = max(status, ExitStatus(for: error))
      }
    }
    findings = try withoutAccepted(findings, of: files, arguments, isComplete: faults.isEmpty)

    if let file = arguments[.sarif] {
      let log = SARIF.log(of: findings, faults: faults, toolVersion: Utter.version)
      try Console.save(log.indentedText + "\n", to: file)
    }
    if arguments[.sarif] != "-" { Console.print(lines: findings.map(arguments.has(.json) ? \.json.compactText : line)) }
    if arguments[.sarif] != "-", !arguments.has(.json) { annotate(findings, faults) }
    if !arguments.has(.json) { Console.complain(summary(of: findings, in: files.count, faults: faults.count)) }
    return max(status, findings.contains { $0.severity == .error } ? .found : .fine)
  }

  private static func audit(_ file: String, from reader: InputReader, with auditor: Auditor) throws
    -> (findings: [Finding], warnings: [Diagnostic])
  {
    let inputs = try reader.inputs(file, options: auditor.dumpOptions)
    let audits = try reading(Files.displayName(file)) { try inputs.map(auditor.audit) }
    var findings = audits.flatMap(\.findings)
    for index in findings.indices { findings[index].file = file }
    return (findings, audits.flatMap(\.warnings))
  }

  private static func annotate(_ findings: [Finding], _ faults: [Diagnostic]) {
    for fault in faults {
      Console.annotate(
        GitHubAnnotation(.error, title: "utter audit", file: fault.file, line: fault.line, message: [fault.message]))
    }
    for finding in findings { Console.annotate(finding.githubAnnotation) }
  }

  /// A baseline is not rewritten from a run that could not read everything.
  private static func withoutAccepted(
    _ findings: [Finding], of files: [String], _ arguments: Arguments, isComplete: Bool
  ) throws -> [Finding] {
    guard let file = arguments[.baseline] else {
      guard !arguments.has(.updateBaseline) else {
        throw Diagnostic("--update has nowhere to write", remedy: "add --baseline FILE")
      }
      return findings
    }
    guard arguments.has(.updateBaseline) else {
      guard Files.exists(file) else {
        throw Diagnostic("there is no such baseline", remedy: "add --update to write it", file: file)
      }
      return try Baseline(file: file).unknown(among: findings)
    }
    guard isComplete else { return findings }
    try Files.withLock(on: file) {
      let read = { Files.isRegular(file) && !Files.isEmpty(file) ? try Baseline(file: file) : nil }
      var baseline = (arguments.has(.force) ? try? read() : try read()) ?? Baseline(emptyAt: file)
      baseline.accept(findings, of: files, under: arguments.operands)
      try Console.save(baseline.text, to: file)
    }
    Console.complain("wrote \(findings.count.counting("finding")) to \(file)")
    return []
  }

  private static func summary(of findings: [Finding], in fileCount: Int, faults: Int) -> String {
    let counts = Severity.shown.map { severity in
      findings.count { $0.severity == severity }.counting(severity.rawValue)
    }
    let unread = faults > 0 ? ["\(faults) not read in full"] : []
    return "\(fileCount.counting("file")): \((unread + counts).joined(separator: ", "))"
  }

  private static func line(_ finding: Finding) -> String {
    let place = Files.displayName(finding.file ?? "") + (finding.line.map { ":\($0)" } ?? "")
    return "\(place): \(finding.summary)".terminalSafe
  }
}

import Arguments
import Audit
import Documents
import Regression
import Support

enum AuditCommand: Command {
  private static let nameWidth = 26
  private static let severityWidth = 9
  private static let rules = Flag("rules", help: "List the rules, with their severities.")

  static let usage = Usage(
    "audit", "[PATH...]", summary: "Find what a listener would stumble over.",
    discussion: "Only a finding of severity error makes it fail. The environment and the home folder are not read.",
    flags: [.json, .sarif, .baseline, .updateBaseline, rules] + Flag.screensAndFlows + Flag.wording,
    examples: ["utter audit Examples", "utter audit Screens --baseline baseline.json --update"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let tools = ToolsByProject(arguments.configuration(isolated: true)) { $0.makeAuditor() }
    if arguments.has(rules) {
      let auditor = try tools.tool(for: "-")
      Console.print(
        lines: Auditor.rules.map {
          $0.name.padded(to: nameWidth) + auditor.severity(of: $0).rawValue.padded(to: severityWidth) + $0.summary
        })
      return .fine
    }
    let reader = try InputReader(arguments, for: usage)
    defer { reader.close() }
    let files = try Input.files(at: reader.operands, besides: arguments.outputPaths)
    var status = ExitStatus.fine
    var findings: [Finding] = []
    let results = files.parallelMap { file in
      Result { try audit(file, from: reader, with: try tools.tool(for: file)) }
    }
    for result in results {
      do {
        findings += try result.get()
      } catch {
        Console.complain("\(error)")
        status = max(status, ExitStatus(for: error))
      }
    }
    findings = try withoutAccepted(findings, of: files, arguments, isComplete: status == .fine)

    if let file = arguments[.sarif] {
      try Console.save(SARIF.log(of: findings, toolVersion: Utter.version).indentedText + "\n", to: file)
    }
    if arguments[.sarif] != "-" { Console.print(lines: findings.map(arguments.has(.json) ? \.json.compactText : line)) }
    let counts = Severity.shown.map { severity in
      findings.count { $0.severity == severity }.counting(severity.rawValue)
    }
    if !arguments.has(.json) { Console.complain("\(files.count.counting("file")): \(counts.joined(separator: ", "))") }
    return max(status, findings.contains { $0.severity == .error } ? .found : .fine)
  }

  private static func audit(_ file: String, from reader: InputReader, with auditor: Auditor) throws -> [Finding] {
    let input = try reader.input(file, options: auditor.dumpOptions)
    Console.warn(of: input.warnings, in: file)
    return try reading(Files.displayName(file)) { try auditor.findings(in: input) }.map { finding in
      var finding = finding
      finding.file = file
      return finding
    }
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
    if arguments.has(.updateBaseline) {
      guard isComplete else { return findings }
      let isNew = !Files.isRegular(file) || Files.start(of: file).isEmpty
      var baseline = isNew ? Baseline(emptyAt: file) : try Baseline(file: file)
      baseline.accept(findings, of: files, under: arguments.operands)
      try Console.save(baseline.text, to: file)
      Console.complain("wrote \(findings.count.counting("finding")) to \(file)")
    }
    guard Files.exists(file) else {
      throw Diagnostic("there is no such baseline", remedy: "add --update to write it", file: file)
    }
    return try Baseline(file: file).unknown(among: findings)
  }

  private static func line(_ finding: Finding) -> String {
    let place = Files.displayName(finding.file ?? "") + (finding.line.map { ":\($0)" } ?? "")
    let element = finding.selector.map { "at \($0)" } ?? finding.id.map { "id \($0)" }
    let tags = [finding.rule, finding.stop.map { "stop \($0 + 1)" }, element].compactMap(\.self)
    return "\(place): \(finding.severity.name): \(finding.message) [\(tags.joined(separator: ", "))]".terminalSafe
  }
}

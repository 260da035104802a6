import Arguments
import Documents
import Regression
import Support

enum CheckCommand: Command {
  private static let update = Flag(
    "update", help: "Write the snapshots that differ or are missing, and remove the orphaned ones.")

  static let usage = Usage(
    "check", "PATH...", summary: "Compare screens and flows with their snapshots.",
    discussion: """
      The snapshot of a tree or a script X is X.spoken. A folder is searched with all beneath it. A snapshot that is \
      missing, or whose input is gone, is a failure. The environment and the home folder are not read.
      """,
    flags: [update, .snapshots, .junit, .format, .paced, .policy, .statusBar, .voice, .rate] + Flag.wording,
    examples: ["utter check Examples", "utter check Screens --update"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    guard !arguments.operands.contains("-") else {
      throw Diagnostic("standard input has no snapshot", remedy: "save it as a file, and check that")
    }
    let checks = try Check.all(
      in: arguments.operands, snapshotFolder: arguments[.snapshots], besides: arguments.outputPaths)
    let format = try arguments.format
    let tools = ToolsByProject(arguments.configuration(isolated: true)) { $0.makeTranscriber() }
    let progress = ProgressLine(total: checks.count)
    let results = checks.parallelMap { check in
      defer { progress.advance() }
      do {
        return check.run(
          with: try tools.tool(for: check.input ?? check.snapshot), format: format, isPaced: arguments.has(.paced),
          updates: arguments.has(update))
      } catch {
        return Check.Result(check, .unreadable(Diagnostic(error)))
      }
    }
    progress.finish()

    if let file = arguments[.junit] { try Console.save(JUnit.report(of: results), to: file) }
    // Where the XML goes to standard output, nothing else may.
    let isQuiet = arguments[.junit] == "-"
    for result in results {
      let lines = Self.lines(for: result, arguments)
      guard !isQuiet else { continue }
      Console.print(lines: lines)
      if environment["GITHUB_ACTIONS"] == "true", let annotation = result.githubAnnotation {
        Console.tellRunner(annotation)
      }
    }
    if !isQuiet { Console.print(summary(of: results)) }
    return results.map(\.outcome.status).max() ?? .fine
  }

  private static func lines(for result: Check.Result, _ arguments: Arguments) -> [String] {
    for warning in result.warnings { Console.warn(warning) }
    switch result.outcome {
    case .matches: return []
    case .written: return ["wrote \(result.check.snapshot.terminalSafe)"]
    case .removed: return ["removed \(result.check.snapshot.terminalSafe)"]
    case .unreadable(let fault):
      Console.complain(fault.description)
      return []
    case .differs, .missing, .orphaned:
      let details =
        result.details(inColour: Console.usesColour) + ["to accept: " + accepting(result.check, arguments).terminalSafe]
      return ["\(result.name): \(result.outcome.fault ?? "")".terminalSafe] + details.map { "  " + $0 }
    }
  }

  /// The command that accepts one result, with every flag that bears on it.
  private static func accepting(_ check: Check, _ arguments: Arguments) -> String {
    guard let input = check.input else { return "rm \(check.snapshot.shellQuoted)" }
    let flags = usage.flags.filter { $0 != .junit }.flatMap { flag -> [String] in
      guard let value = arguments[flag] else { return [] }
      guard flag.value != nil else { return ["--" + flag.name] }
      return ["--" + flag.name, flag == .snapshots ? check.snapshot.parentFolder : value]
    }
    return (["utter", "check", input, "--update"] + flags).map(\.shellQuoted).joined(separator: " ")
  }

  private static func summary(of results: [Check.Result]) -> String {
    let counts = Dictionary(grouping: results, by: \.outcome.name)
    let parts = counts.sorted { $0.key < $1.key }.map { "\($0.value.count) \($0.key)" }
    return "\(results.count.counting("file")): \(parts.joined(separator: ", "))"
  }
}

extension Check.Outcome {
  fileprivate var status: ExitStatus {
    if case .unreadable = self { .badInput } else { fault == nil ? .fine : .found }
  }

  fileprivate var name: String {
    switch self {
    case .matches: "unchanged"
    case .differs: "changed"
    case .missing: "without a snapshot"
    case .orphaned: "orphaned"
    case .unreadable: "unreadable"
    case .written: "written"
    case .removed: "removed"
    }
  }
}

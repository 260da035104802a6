import Arguments
import Documents
import Regression
import Support

enum CheckCommand: Command {
  private static let update = Flag(
    "update", help: "Write the snapshots that differ or are missing, and remove the orphaned ones.")

  static let usage = Usage(
    "check", "[PATH...]", summary: "Compare screens and flows with their snapshots.",
    discussion: """
      The snapshot of a tree, a script or an HTML file X is X.spoken, and that of a URL is named after it. A folder is \
      searched with all beneath it, but for HTML only where that has a snapshot. A snapshot that is missing, or whose \
      input is gone, is a failure. The environment and the home folder are not read.
      """,
    flags: [update, .force, .snapshots, .snapshot, .json, .junit, .paced, .voice, .rate] + Flag.screensAndFlows
      + Flag.wordings,
    examples: ["utter check Examples", "utter check Screens --update"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let reader = try InputReader(arguments, for: usage)
    defer { reader.close() }
    let checks = try checks(for: reader, arguments)
    let tools = ToolsByProject(arguments.configuration(isolated: true)) { $0.makeTranscriber() }
    let replacing: Check.Update = arguments.has(.force) ? .replacingAnyFile : .replacingSnapshots
    let progress = ProgressLine(total: checks.count)
    let attempts = checks.parallelMap { check in
      defer { progress.advance() }
      return Result {
        do {
          let transcriber = try tools.tool(for: check.input ?? check.snapshot)
          return try check.run(
            with: transcriber, isPaced: arguments.has(.paced), update: arguments.has(update) ? replacing : nil,
            reading: reader.inputs)
        } catch let fault as Diagnostic {
          return Check.Result(check, .unreadable(fault))
        }
      }
    }
    progress.finish()
    let results = try attempts.map { try $0.get() }

    if let file = arguments[.junit] { try Console.save(JUnit.report(of: results), to: file) }
    // Where the XML goes to standard output, nothing else may.
    let isQuiet = arguments[.junit] == "-"
    for result in results {
      for warning in result.warnings { Console.warn(warning) }
      if case .unreadable(let fault) = result.outcome { Console.complain(fault.description) }
      guard !isQuiet else { continue }
      guard !arguments.has(.json) else {
        Console.print(result.json.compactText)
        continue
      }
      Console.print(lines: lines(for: result, arguments))
      if let annotation = result.githubAnnotation { Console.annotate(annotation) }
    }
    if !isQuiet, !arguments.has(.json) { Console.print(summary(of: results)) }
    return results.map(\.outcome.status).max() ?? .fine
  }

  private static func checks(for reader: InputReader, _ arguments: Arguments) throws -> [Check] {
    if let snapshot = arguments[.snapshot] {
      guard reader.operands.count == 1, !Files.isFolder(reader.operands[0]), !arguments.has(.snapshots) else {
        throw Diagnostic("--snapshot is for one input", remedy: "for several, use --snapshots DIR alone")
      }
      return [Check(input: reader.operands[0], snapshot: snapshot)]
    }
    guard !reader.operands.contains("-"), !reader.isRunning else {
      let subject = arguments.has(.app) ? "an app's window" : reader.isRunning ? "a browser's page" : "standard input"
      throw Diagnostic("\(subject) has no snapshot", remedy: "name one with --snapshot FILE")
    }
    return try reader.checks(arguments)
  }

  private static func lines(for result: Check.Result, _ arguments: Arguments) -> [String] {
    switch result.outcome {
    case .matches, .unreadable: return []
    case .written: return ["wrote \(result.check.snapshot.terminalSafe)"]
    case .removed: return ["removed \(result.check.snapshot.terminalSafe)"]
    case .differs, .missing, .orphaned:
      let details =
        result.details(inColour: Console.usesColour) + ["to accept: " + accepting(result.check, arguments).terminalSafe]
      return ["\(result.name): \(result.outcome.fault ?? "")".terminalSafe] + details.map { "  " + $0 }
    }
  }

  /// The command that accepts one result, with every flag that bears on it.
  private static func accepting(_ check: Check, _ arguments: Arguments) -> String {
    guard let input = check.input else { return "rm \(check.snapshot.shellQuoted)" }
    // An address without its credentials would lead to another page.
    let hadCredentials = arguments.operands.contains { $0.isAddress && $0 != input && $0.withoutCredentials == input }
    guard !hadCredentials else { return "run this command again, with --update" }
    let flags = usage.flags.filter { ![.junit, .json, .force].contains($0) }.flatMap { flag -> [String] in
      guard let value = arguments[flag] else { return [] }
      guard flag.value != nil else { return ["--" + flag.name] }
      if flag == .browser { return ["--" + flag.name, value.withoutCredentials] }
      return ["--" + flag.name, flag == .snapshots ? check.snapshot.parentFolder : value]
    }
    let operands: [String] = arguments.operands.isEmpty ? [] : [input]
    let words: [String] = ["utter", "check"] + operands + ["--update"] + flags
    return words.map(\.shellQuoted).joined(separator: " ")
  }

  private static func summary(of results: [Check.Result]) -> String {
    let counts = Dictionary(grouping: results, by: \.outcome.tally)
    let parts = counts.sorted { $0.key < $1.key }.map { "\($0.value.count) \($0.key)" }
    return "\(results.count.counting("file")): \(parts.joined(separator: ", "))"
  }
}

extension Check.Outcome {
  fileprivate var status: ExitStatus {
    if case .unreadable = self { .badInput } else { fault == nil ? .fine : .found }
  }

  /// What follows a count of files.
  fileprivate var tally: String { if case .missing = self { "without a snapshot" } else { name } }
}

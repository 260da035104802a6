import Arguments
import Attach
import Documents
import Navigation
import Phrasing
import ScreenReader
import Settings
import Support

/// `read --keys`, which sets what each style says to a key side by side.
extension Read {
  private static let gutter = 2

  static func press(_ written: String, in input: InputReader, with settings: Settings, printsJSON: Bool) throws
    -> ExitStatus
  {
    let keys = try reading("--keys") {
      try written.split(whereSeparator: \.isWhitespace).map { try Keystroke(parsing: String($0)) }
    }
    guard !keys.isEmpty else {
      throw Diagnostic("--keys has no key", remedy: "give some, as in --keys \"h ArrowDown Tab\"")
    }
    let operand = input.operands[0]
    let plan = input.livePlan(for: operand, options: settings.dumpOptions, isEager: false)
    guard plan == nil || !input.isRunning || !settings.comparesStyles else {
      throw Diagnostic(
        "one style's keys would change the screen for the next", remedy: "name one style, or give a page's address")
    }
    let source = try plan.map(KeyRun.Source.page) ?? .screen(try input.screen(options: settings.dumpOptions).screen)
    var options = settings.makeReaderOptions(isAttached: plan != nil)
    let styles = options.composer.styles
    let runs = try options.composer.eachStyle.map { composer, style in
      options.composer = composer
      return (style: style, run: try KeyRun(keys, on: source, options: options))
    }

    var warnings: [Diagnostic] = []
    for (_, run) in runs { warnings.note(run.warnings) }
    Console.warn(of: warnings, in: operand)
    let width = keys.map(\.description.count).max() ?? 0
    for (index, key) in keys.enumerated() {
      let answers = runs.map { (style: $0.style, answer: $0.run.answers[index]) }
      if printsJSON {
        Console.print(lines: answers.map { $1.json(by: $0).compactText })
      } else if settings.comparesStyles {
        let rows = answers.flatMap { $1.lines(after: "  " + ($0?.column(among: styles) ?? "")) }
        Console.print(lines: (index > 0 ? [""] : []) + [key.description.terminalSafe] + rows)
      } else {
        Console.print(lines: answers[0].answer.lines(after: key.description.padded(to: width + gutter)))
      }
    }
    // Among several styles, a key that only some of them keep is a difference to be shown.
    return runs.allSatisfy { $0.run.answers.contains { $0.error != nil } } ? .badInput : .fine
  }
}

extension KeyRun.Answer {
  /// The first comes after the heading, and the rest under it.
  fileprivate func lines(after heading: String) -> [String] {
    let all = speech.map(\.text) + tones.map(\.caption) + (error.map { ["(error: \($0))"] } ?? [])
    return (all.isEmpty ? ["(nothing)"] : all).enumerated().map { index, line in
      ((index == 0 ? heading : "".padded(to: heading.count)) + line).terminalSafe
    }
  }

  fileprivate func json(by style: Style?) -> JSON {
    let said: [JSON] = speech.map {
      ["kind": .keyword($0.kind), "text": .string($0.text), "spoken": .string($0.spoken)]
    }
    return [
      "style": .keyword(style), "key": .string(key.description), "said": JSON(.array(said)),
      "tones": .list(tones.map(JSON.keyword)), "error": .string(error),
    ]
  }
}

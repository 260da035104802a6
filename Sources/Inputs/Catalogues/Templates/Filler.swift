import Support
import Verbalizer

/// Expands a message into the texts that an app could show: one for each branch of each of its choices.
struct Filler {
  /// The branch that one argument takes.
  private struct Selection {
    let argument: String
    let selector: String
    let count: Double?
  }

  /// The numbers that are tried for a plural form, with the most natural first.
  private static let counts: [Double] = [1, 5, 2, 3, 0, 11, 21, 22, 100, 101, 4, 6, 7, 10, 20, 1_000_000, 1.5]
  /// For an ordinal, and for a form that its language's rules never choose. Apple and Flutter use `zero` all the same.
  private static let nominalCounts: [String: Double] = ["zero": 0, "one": 1, "two": 2, "few": 3, "many": 11]
  static let usualCount: Double = 5

  private let numbers: NumberConventions.Source
  private var known: [String?: NumberConventions] = [:]
  private var language: String?

  init(numbers: @escaping NumberConventions.Source) { self.numbers = numbers }

  /// `variant` names the branches that a text comes from.
  mutating func forms(of message: Catalogue.Message) throws -> [(variant: String?, text: String)] {
    language = message.language
    let template = try message.template.withinLimit(line: message.line).rankingNames
    let choices = template.allChoices
    let fallbacks = choices.compactMap { choice in choice.fallback.map { selection(of: $0, in: choice) } }
    let namesArguments = Set(choices.map(\.argument)).count > 1
    var seen: Set<String> = []
    return selections(in: template).compactMap { chosen in
      let variant = chosen.map {
        namesArguments && $0.argument.hasLetterOrDigit ? "\($0.argument) \($0.selector)" : $0.selector
      }
      .joined(separator: ", ")
      guard seen.insert(variant).inserted else { return nil }
      let byArgument = Dictionary((fallbacks.reversed() + chosen).map { ($0.argument, $0) }) { _, last in last }
      return (variant.isEmpty ? nil : variant, text(of: template, byArgument))
    }
  }

  /// Each branch is taken once, while the other choices stay on their fallbacks. Every combination would be too many.
  private mutating func selections(in template: Template) -> [[Selection]] {
    var all: [[Selection]] = []
    for (index, choice) in template.choices.enumerated() {
      for branch in choice.branches {
        let isHeardAlready =
          index > 0 && branch.selector == choice.fallback?.selector && branch.template.choices.isEmpty
        guard !isHeardAlready else { continue }
        let own = selection(of: branch, in: choice)
        all += selections(in: branch.template).map { [own] + $0 }
      }
    }
    return all.isEmpty ? [[]] : all
  }

  private mutating func selection(of branch: Choice.Branch, in choice: Choice) -> Selection {
    let nominal = Self.nominalCounts[branch.selector] ?? Self.usualCount
    let count: Double? =
      switch choice.kind {
      case .select: nil
      case .ordinal: branch.exactCount ?? nominal
      case .plural(let offset): branch.exactCount ?? self.count(choosing: branch, in: choice, offset: offset) ?? nominal
      }
    return Selection(argument: choice.argument, selector: branch.selector, count: count)
  }

  private mutating func count(choosing branch: Choice.Branch, in choice: Choice, offset: Int) -> Double? {
    let (conventions, taken) = (self.conventions(), choice.branches.compactMap(\.exactCount))
    let fitting = Self.counts.filter { count in
      let category = conventions.category(of: count).name
      let isPresent = choice.branches.contains { $0.selector == category }
      return (isPresent ? category : Choice.fallbackSelector) == branch.selector
        && !taken.contains(count + Double(offset))
    }
    // Where one form serves every number, 1 is seldom what it was written for.
    let isFallback = branch.selector == Choice.fallbackSelector
    return (fitting.first { !isFallback || $0 != 1 } ?? fitting.first).map { $0 + Double(offset) }
  }

  private mutating func text(of template: Template, _ selections: [String: Selection]) -> String {
    // Apple's grammar agreement would inflect the noun, which is stored in the singular.
    let isInflected = template.pieces.contains {
      if case .text(let text) = $0 { text.asksForInflection } else { false }
    }
    return template.pieces.map { piece in
      switch piece {
      case .text(let text): return text
      case .choice(let choice):
        let branch = choice.branches.first { $0.selector == selections[choice.argument]?.selector } ?? choice.fallback
        return branch.map { text(of: $0.template, selections) } ?? ""
      case .placeholder(let placeholder):
        if let count = (placeholder.countedBy ?? placeholder.name).flatMap({ selections[$0]?.count }) {
          if case .count(let offset) = placeholder.kind { return text(of: count - Double(offset)) }
          return text(of: count)
        }
        if isInflected, placeholder.kind == .integer { return "1" }
        return placeholder.example ?? Samples.value(for: placeholder) { conventions().decimalMark }
      }
    }.joined()
  }

  private mutating func text(of count: Double) -> String {
    Int(exactly: count).map(String.init) ?? String(count).replacing(".", with: conventions().decimalMark)
  }

  /// A language's tables are loaded only for a string that needs them.
  private mutating func conventions() -> NumberConventions {
    let conventions = known[language] ?? numbers(language)
    known[language] = conventions
    return conventions
  }
}

extension Choice.Branch {
  fileprivate var exactCount: Double? {
    count ?? (selector.hasPrefix("=") ? Int32(selector.dropFirst()).map(Double.init) : nil)
  }
}

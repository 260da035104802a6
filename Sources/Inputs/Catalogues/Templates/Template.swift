import Support

/// A string as a catalogue stores it, before the app fills it in.
struct Template {
  enum Piece {
    case text(String)
    case placeholder(Placeholder)
    case choice(Choice)
  }

  private static let mostForms = 500

  var pieces: [Piece] = []

  var placeholders: [Placeholder] { pieces.compactMap { if case .placeholder(let found) = $0 { found } else { nil } } }
  var choices: [Choice] { pieces.compactMap { if case .choice(let found) = $0 { found } else { nil } } }

  var allChoices: [Choice] { choices.flatMap { [$0] + $0.branches.flatMap(\.template.allChoices) } }
  var allPlaceholders: [Placeholder] { placeholders + allChoices.flatMap(\.branches).flatMap(\.template.placeholders) }

  /// Numbers the named placeholders alphabetically, so that swapping two of them changes the text.
  var rankingNames: Template {
    let names = Set(allPlaceholders.compactMap { $0.code == $0.name ? $0.name : nil }).sorted()
    guard !names.isEmpty else { return self }
    let ranks = Dictionary(uniqueKeysWithValues: zip(names, 1...))
    return replacingPlaceholders { placeholder in
      var placeholder = placeholder
      placeholder.position = placeholder.code.flatMap { ranks[$0] } ?? placeholder.position
      return .placeholder(placeholder)
    }
  }

  func withinLimit(line: Int?) throws -> Template {
    guard allChoices.reduce(0, { $0 + $1.branches.count }) <= Self.mostForms else {
      throw Diagnostic("the string has more than \(Self.mostForms) forms", remedy: "split it", line: line)
    }
    return self
  }

  /// Changes each placeholder, in every branch too.
  func replacingPlaceholders(with change: (Placeholder) -> Piece) -> Template {
    let changed = pieces.map { piece -> Piece in
      switch piece {
      case .text: return piece
      case .placeholder(let placeholder): return change(placeholder)
      case .choice(var choice):
        for index in choice.branches.indices {
          choice.branches[index].template = choice.branches[index].template.replacingPlaceholders(with: change)
        }
        return .choice(choice)
      }
    }
    return Template(pieces: changed)
  }
}

struct Placeholder: Equatable {
  enum Kind: Equatable {
    /// An object or a string, which its name may say more of.
    case anything
    case integer
    case decimal(places: Int?)
    case date, time, money, percentage
    /// ICU's `#`: the number that chose the branch, less the choice's offset.
    case count(offset: Int)
  }

  /// Absent for one of printf's that has only a position.
  var name: String?
  /// Among its string's arguments, from 1.
  var position: Int
  var kind: Kind
  /// A sample value that the file gives.
  var example: String?
  /// What identifies the placeholder in every translation: "%2", "name".
  var code: String?
  /// A number is padded with zeros to this many digits.
  var width = 0
  /// The plural argument that supplies the value, if that is not the placeholder's own name.
  var countedBy: String?
}

/// Branches of which the app shows one.
struct Choice {
  enum Kind {
    case select, ordinal
    case plural(offset: Int)
  }

  struct Branch {
    /// "few", "=0", "female", "ipad".
    let selector: String
    var template: Template
    /// The number that chooses this branch, where the file has rules of its own.
    var count: Double?
  }

  static let fallbackSelector = "other"
  /// The `argument` of a plural whose format gives it no name.
  static let unnamedArgument = "#"

  /// The placeholders with this name take the number that chooses a branch.
  let argument: String
  let kind: Kind
  var branches: [Branch]

  var fallback: Branch? { branches.first { $0.selector == Self.fallbackSelector } ?? branches.last }
}

extension Choice {
  /// The plural forms of a printf string, which does not say which of its arguments is counted. The guess is the
  /// number after which the forms differ, or else the first number, or else the last placeholder without a name.
  init(plural branches: [Branch], argument: String = Choice.unnamedArgument) {
    let all = branches.flatMap(\.template.placeholders)
    let numbers = all.filter { $0.likelyKind == .integer }
    let leadsNoun = { (number: Placeholder) in Set(branches.map { $0.template.word(after: number) }).count > 1 }
    let counted = numbers.first(where: leadsNoun) ?? numbers.first ?? all.last { $0.name == nil }
    let counting = branches.map { branch in
      var branch = branch
      branch.template = branch.template.replacingPlaceholders { placeholder in
        var placeholder = placeholder
        if placeholder.code == counted?.code { placeholder.countedBy = argument }
        return .placeholder(placeholder)
      }
      return branch
    }
    self.init(argument: argument, kind: .plural(offset: 0), branches: counting)
  }
}

extension Template {
  fileprivate func word(after placeholder: Placeholder) -> Substring? {
    let rest = pieces.drop { if case .placeholder(let other) = $0 { other.code != placeholder.code } else { true } }
    guard case .text(let text)? = rest.dropFirst().first else { return nil }
    return text.split(separator: " ").first
  }

  /// Puts a plural in the place of each `%#@name@`. Each one can multiply the forms, so the limit is kept here too.
  func substituting(_ name: String, with plural: Template, line: Int?) throws -> Template {
    try replacingPlaceholders { placeholder in
      let isMeant = placeholder.name == name && placeholder.kind == .anything
      return (isMeant ? plural.pieces.first : nil) ?? .placeholder(placeholder)
    }.withinLimit(line: line)
  }

  /// An array of strings, whose items go by their indices.
  init(items: [Template]) {
    let branches = items.enumerated().map { Choice.Branch(selector: String($0), template: $1) }
    self.init(pieces: [.choice(Choice(argument: "", kind: .select, branches: branches))])
  }
}

/// A string as a catalogue stores it, before the app fills it in.
struct Template {
  enum Piece {
    case text(String)
    case placeholder(Placeholder)
    case choice(Choice)
  }

  var pieces: [Piece] = []

  var placeholders: [Placeholder] { pieces.compactMap { if case .placeholder(let found) = $0 { found } else { nil } } }
  var choices: [Choice] { pieces.compactMap { if case .choice(let found) = $0 { found } else { nil } } }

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
  /// The file's own.
  var example: String?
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
    /// The number that chooses it, where the file has rules of its own.
    var count: Double?
  }

  static let fallbackSelector = "other"

  /// The placeholders with this name take the number that chooses a branch.
  let argument: String
  let kind: Kind
  var branches: [Branch]

  var fallback: Branch? { branches.first { $0.selector == Self.fallbackSelector } ?? branches.last }
}

extension Choice {
  /// The plural forms of a printf string, which does not say which of its arguments is counted. Every number takes the
  /// count, so the words agree with it whichever it is. Without a number, it is the last object that has no name.
  init(plural branches: [Branch], argument: String = "#") {
    let all = branches.flatMap(\.template.placeholders)
    let isNumber = { (placeholder: Placeholder) in placeholder.likelyKind == .integer }
    let object = all.contains(where: isNumber) ? nil : all.filter { $0.name == nil }.map(\.position).max()
    let counting = branches.map { branch in
      var branch = branch
      branch.template = branch.template.replacingPlaceholders { placeholder in
        let isCounted = isNumber(placeholder) || (placeholder.name == nil && placeholder.position == object)
        return .placeholder(isCounted ? Placeholder(name: argument, position: 1, kind: .integer) : placeholder)
      }
      return branch
    }
    self.init(argument: argument, kind: .plural(offset: 0), branches: counting)
  }
}

extension Template {
  /// An array of strings, whose items go by their indices.
  init(items: [Template]) {
    let branches = items.enumerated().map { Choice.Branch(selector: String($0), template: $1) }
    self.init(pieces: [.choice(Choice(argument: "", kind: .select, branches: branches))])
  }
}

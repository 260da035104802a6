import Settings
import Support

/// What a line that starts with a colon asks of `say -i`. A plain "help" or "quit" is a label like any other.
enum PromptCommand: String, Keyword {
  case traits, value, hint, style, language, voice, rate, list, help, quit

  static let mark: Character = ":"

  static var helpLines: [String] {
    let width = 18
    let plain = [
      ("TEXT", "say this label; start with :: for one that starts with :"), ("Enter", "say it again"),
      ("NUMBER", "say an earlier one"),
    ]
    return (plain + allCases.map { ("\($0.spelling) \($0.usage.operand)", $0.usage.meaning) })
      .map { $0.padded(to: width) + $1 }
  }

  /// A name may be cut short, as far as no other starts the same.
  init(typed name: String) throws {
    let matches = Self.allCases.filter { $0.name.hasPrefix(name.lowercased()) }
    guard matches.count == 1, let match = matches.first else {
      throw Diagnostic.unknown("command", name, among: Self.names)
    }
    self = match
  }

  /// As it is typed in full.
  var spelling: String { "\(Self.mark)\(name)" }

  /// The option that the command sets, or `nil` if it sets none.
  var option: Option? { [Self.style: .style, .language: .language, .voice: .voice, .rate: .rate][self] }

  private var usage: (operand: String, meaning: String) {
    switch self {
    case .traits: ("LIST", "set the traits, such as button,selected; with nothing, clear them")
    case .value: ("TEXT", "set the value, or clear it")
    case .hint: ("TEXT", "set the hint, or clear it")
    case .style: ("STYLE", "use this reader's wording, several with commas, or all; with nothing, go back")
    case .language: ("TAG", "use this language, such as en-GB or de")
    case .voice: ("NAME", "use a voice that utter voices lists")
    case .rate: ("WPM", "use so many words a minute")
    case .list: ("", "list the labels so far")
    case .help: ("", "show this; so does ?")
    case .quit: ("", "end; so does Ctrl-D")
    }
  }
}

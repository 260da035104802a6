import LibC
import Support

/// The text of a search while it is typed, on a terminal that echoes nothing by itself.
struct SearchLine {
  enum Outcome {
    case typing, cancelled
    case entered(String)
  }

  private static let clearLine = "\r\u{1B}[K"

  private var text = ""

  init() { show() }

  mutating func press(_ key: Keyboard.Key) -> Outcome {
    switch key {
    case .escape: return end(as: .cancelled)
    case .character("\n"): return end(as: .entered(text.trimmed))
    case .backspace: text = String(text.dropLast())
    case .character(let character) where !character.unicodeScalars.contains(where: \.isControl): text.append(character)
    default: break
    }
    show()
    return .typing
  }

  private func show() { Console.write(Self.clearLine + "/" + text.terminalSafe, to: STDERR_FILENO) }

  private func end(as outcome: Outcome) -> Outcome {
    Console.write("\n", to: STDERR_FILENO)
    return outcome
  }
}

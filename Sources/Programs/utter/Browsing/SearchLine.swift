import LibC
import Navigation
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

  mutating func press(_ key: Keystroke) -> Outcome {
    switch key.name {
    case .escape: return end(as: .cancelled)
    case .enter: return end(as: .entered(text.trimmed))
    case .backspace: text = String(text.dropLast())
    default:
      if let character = key.typed, !character.unicodeScalars.contains(where: \.isControl) { text.append(character) }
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

import CEdit
import LibC

/// Asks for lines, with editing and history on a terminal.
struct Prompt: Sendable {
  let isTerminal = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1

  init() {
    // libedit drops every character that its locale cannot hold.
    setlocale(LC_CTYPE, "C.UTF-8")
  }

  /// `nil` at the end of input.
  func next() -> String? {
    guard isTerminal else { return readLine() }
    guard let line = readline("say> ") else {
      Console.print("")
      return nil
    }
    defer { free(line) }
    if line.pointee != 0 { add_history(line) }
    return String(cString: line)
  }
}

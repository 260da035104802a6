import CEdit
import LibC
import Support

/// Asks for lines, with editing and history on a terminal.
struct Prompt: Sendable {
  private static let words = "say> "

  let isTerminal = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1

  /// Without libedit, the terminal's own editing has to do.
  private static let library = SharedLibrary(
    absence: Unavailable(library: "libedit", package: "libedit2"), load: utter_edit_load)

  init() {
    // libedit drops every character that its locale cannot hold.
    setlocale(LC_CTYPE, "C.UTF-8")
  }

  /// `nil` at the end of input.
  func next() -> String? {
    guard isTerminal else { return readLine() }
    guard let editor = try? Self.library.get() else {
      Console.write(Self.words, to: STDOUT_FILENO)
      return readLine()
    }
    guard let line = editor.readline(Self.words) else {
      Console.print("")
      return nil
    }
    defer { free(line) }
    if line.pointee != 0 { _ = editor.add_history(line) }
    return String(cString: line)
  }
}

import Documents
import ScreenReader
import Support

/// Prints replies for `send` and `replay` alike: as a timeline, or as the daemon's own lines.
struct ReplyPrinter {
  let file: String
  let printsJSON: Bool
  private(set) var status = ExitStatus.fine

  init(file: String, printsJSON: Bool) {
    self.file = Files.displayName(file)
    self.printsJSON = printsJSON
  }

  mutating func print(_ json: JSON) {
    let reply = Reply(json: json)
    Console.print(lines: printsJSON ? [json.compactText] : reply?.timelineLines ?? [])
    switch reply?.body {
    case .error(let message):
      status = .found
      Console.complain(Diagnostic(message, file: file, line: reply?.line).description)
    case .accepted(let warnings, _):
      for warning in warnings { Console.warn(Diagnostic(warning, file: file, line: reply?.line)) }
    default:
      break
    }
  }
}

import Documents
import Replay
import Support
import Wire

/// Prints replies for `send`, `replay` and `attach` alike: as a timeline, or as the daemon's own lines.
struct ReplyPrinter {
  let file: String
  let printsJSON: Bool
  var printsParts = false
  private(set) var status = ExitStatus.fine

  init(file: String, printsJSON: Bool) {
    self.file = Files.displayName(file)
    self.printsJSON = printsJSON
  }

  mutating func print(_ reply: ReplyLine) {
    Console.print(
      lines: printsJSON ? [(printsParts ? reply.jsonWithParts : reply.json).compactText] : reply.timelineLines)
    complain(about: reply)
  }

  mutating func print(_ received: ReceivedReply) {
    let reply = received.decoded
    let timeline = { reply?.timelineLines ?? received.status.map { [$0.compactText] } ?? [] }
    Console.print(lines: printsJSON ? [received.json.compactText] : timeline())
    if let reply { complain(about: reply) }
  }

  private mutating func complain(about answer: ReplyLine) {
    switch answer.reply {
    case .error(let message):
      status = .found
      Console.complain(Diagnostic(message, file: file, line: answer.line).description)
    case .accepted(let warnings, _):
      for warning in warnings { Console.warn(Diagnostic(warning.replyMessage, file: file, line: answer.line)) }
    case .done, .utterance, .tone, .device, .status:
      break
    }
  }
}

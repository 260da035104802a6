import Documents
import ScreenReader
import Support
import Voicing

/// A line from the daemon, as its client has it. The daemon may be of a later release, so what it wrote is kept whole.
package struct ReceivedReply: Sendable {
  package private(set) var json: JSON

  /// `nil` unless the line is a JSON object.
  package init?(bytes: [UInt8]) {
    guard let json = try? JSONParser.parse(bytes), json.members != nil else { return nil }
    self.json = json
  }

  /// For a line that the client refuses itself.
  package init(_ line: ReplyLine) { json = line.json }

  /// The line that the reply answers. A client can put a number of its own in place of the daemon's.
  package var line: Int? {
    get { json["line"]?.integer }
    set {
      guard let number = JSON.integer(newValue), let members = json.members else { return }
      json = JSON(.object(members.map { $0.key == "line" ? JSON.Member($0.key, number) : $0 }))
    }
  }

  /// What a reply to `status` says, if this is one.
  package var status: JSON? {
    guard type == .status else { return nil }
    return json.members.map { JSON(.object($0.filter { !["type", "line", "tag"].contains($0.key) })) }
  }

  /// `nil` for a status, whose keys are passed on as they are, and for a type that this release does not know.
  package var decoded: ReplyLine? {
    var address = line.map(ReplyAddress.init)
    address?.tag = json["tag"]
    return reply.map { ReplyLine($0, to: address, at: .milliseconds(json["at"]?.integer ?? 0)) }
  }

  private var type: ReplyType? { keyword("type") }

  private var reply: Reply? {
    switch type {
    case .error: .error(json["message"]?.string ?? "")
    case .accepted: .accepted(warnings: warnings, isPaused: json["paused"]?.bool == true)
    case .done: .done
    case .tone: keyword("tone").map(Reply.tone)
    case .device: keyword("state").map(Reply.device)
    case .status: nil
    case nil: report.map(Reply.utterance)
    }
  }

  private var warnings: [Diagnostic] {
    let messages = { (key: String) in json[key]?.asList.compactMap(\.string) ?? [] }
    let omissions = Set(messages("omissions"))
    return messages("warnings").map { omissions.contains($0) ? Diagnostic($0) : Diagnostic($0).harmless }
  }

  private var report: UtteranceReport? {
    guard let stage: UtteranceReport.Stage = keyword("type"), let kind: SpeechKind = keyword("kind") else { return nil }
    return UtteranceReport(
      stage, utterance: json["utterance"]?.integer ?? 0, kind: kind, text: json["text"]?.string ?? "",
      spoken: json["spoken"]?.string ?? "", reason: keyword("reason"), heard: json["heard"]?.string)
  }

  private func keyword<Choice: Keyword>(_ key: String) -> Choice? { json[key]?.string.flatMap(Choice.init(name:)) }
}

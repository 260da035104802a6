import Documents
import Scheduler
import Support

/// One line to a client.
package struct Reply: Sendable {
  package enum Body: Sendable {
    case error(String)
    /// `isPaused` is how things stand after the event.
    case accepted(warnings: [String], isPaused: Bool)
    case done
    case utterance(Report)
    case tone(Tone)
    case device(DeviceState)
    case status(JSON)
  }

  package let body: Body
  /// The line that this answers. A subscriber, who hears of others' speech, gets none.
  package let line: Int?
  package let tag: JSON?
  package let at: Duration

  /// The work of making its JSON, as `Utterance.effort` counts it.
  package var effort: Int {
    switch body {
    case .utterance(let report): report.effort
    case .status(let status):
      [status["speaking"], status["focus"]?["id"], status["focus"]?["label"]].reduce(0) {
        $0 + ($1?.string?.utf8.count ?? 0)
      }
    case .accepted(let warnings, _): warnings.reduce(0) { $0 + $1.utf8.count }
    case .error(let message): message.utf8.count
    case .done, .tone, .device: 0
    }
  }

  /// With times counted from `epoch`.
  package func json(since epoch: Duration = .zero) -> JSON {
    let origin: JSON = ["line": .integer(line), "tag": tag]
    let time: JSON = ["at": .integer(max(0, (at - epoch).milliseconds))]
    return switch body {
    case .error(let message): ["type": "error"] + origin + ["message": .string(message)]
    case .accepted(let warnings, let isPaused):
      ["type": "accepted"] + origin + [
        "warnings": JSON(.array(warnings.compactMap(JSON.string))), "paused": .flag(isPaused),
      ]
    case .done: ["type": "done"] + origin
    case .utterance(let report): report.json + time + origin
    case .tone(let tone): ["type": "tone", "tone": .keyword(tone)] + time + origin
    case .device(let state): ["type": "device", "state": .keyword(state)] + time
    case .status(let status): ["type": "status"] + origin + status
    }
  }
}

extension Reply {
  /// Reads a reply from the daemon. One of a type that this release does not know is `nil`.
  package init?(json: JSON) {
    let body: Body? =
      switch json["type"]?.string {
      case "error": .error(json["message"]?.string ?? "")
      case "accepted":
        .accepted(warnings: json["warnings"]?.asList.compactMap(\.string) ?? [], isPaused: json["paused"]?.bool == true)
      case "done": .done
      case "tone": json["tone"]?.string.flatMap(Tone.init).map(Body.tone)
      case "device": json["state"]?.string.flatMap(DeviceState.init).map(Body.device)
      case "status": .status(JSON(.object(json.members?.filter { !["type", "line", "tag"].contains($0.key) } ?? [])))
      default: Report(json: json).map(Body.utterance)
      }
    guard let body else { return nil }
    self.init(body: body, line: json["line"]?.integer, tag: json["tag"], at: .milliseconds(json["at"]?.integer ?? 0))
  }
}

package enum Tone: String, Keyword {
  /// A new screen.
  case screen
  /// There is nothing further in that direction.
  case boundary
  /// A key was pressed in a secure field.
  case click
}

package enum DeviceState: String, Keyword {
  case ready, unavailable
}

/// What became of an utterance.
package struct Report: Sendable {
  package enum Stage: String, Keyword {
    case started, finished, interrupted, dropped
  }

  package enum Kind: String, Keyword {
    case title, focus, hint, value, scroll, echo, announcement
  }

  package let stage: Stage
  package let utterance: Int
  package let kind: Kind
  package let text: String
  package let reason: Reason?
  /// The words are worked out by whoever reads the report, since that can take long.
  let effort: Int
  let findSpoken: @Sendable () -> String
  let findHeard: @Sendable () -> String?

  package var spoken: String { findSpoken() }

  /// About the words that got out before a cut.
  package var heard: String? { findHeard() }

  var json: JSON {
    [
      "type": .keyword(stage), "utterance": .integer(utterance), "kind": .keyword(kind), "text": .string(text),
      "spoken": .string(spoken), "reason": .keyword(reason), "heard": .string(heard),
    ]
  }
}

extension Report {
  fileprivate init?(json: JSON) {
    guard let stage = json["type"]?.string.flatMap(Stage.init), let kind = json["kind"]?.string.flatMap(Kind.init)
    else {
      return nil
    }
    self.init(
      stage: stage, utterance: json["utterance"]?.integer ?? 0, kind: kind, text: json["text"]?.string ?? "",
      reason: json["reason"]?.string.flatMap(Reason.init), effort: 0, findSpoken: { json["spoken"]?.string ?? "" },
      findHeard: { json["heard"]?.string })
  }
}

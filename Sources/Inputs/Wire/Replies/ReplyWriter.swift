import Documents
import ScreenReader
import Support

extension ReplyLine {
  package var json: JSON {
    let origin: JSON = address?.json ?? [:]
    let time: JSON = ["at": .integer(at.milliseconds)]
    switch reply {
    case .error(let message): return ["type": .keyword(ReplyType.error)] + origin + ["message": .string(message)]
    case .accepted(let warnings, let isPaused):
      let message = { (warning: Diagnostic) in JSON(.string(warning.replyMessage)) }
      let details: JSON = [
        "warnings": JSON(.array(warnings.map(message))), "omissions": .list(warnings.filter(\.isOmission).map(message)),
        "paused": .flag(isPaused),
      ]
      return ["type": .keyword(ReplyType.accepted)] + origin + details
    case .done: return ["type": .keyword(ReplyType.done)] + origin
    case .utterance(let report): return report.json + time + origin
    case .tone(let tone): return ["type": .keyword(ReplyType.tone), "tone": .keyword(tone)] + time + origin
    case .device(let state): return ["type": .keyword(ReplyType.device), "state": .keyword(state)] + time
    case .status(let status): return ["type": .keyword(ReplyType.status)] + origin + status.json
    }
  }

  /// With the parts of an utterance, for a client that asserts on them.
  package var jsonWithParts: JSON {
    guard case .utterance(let report) = reply, let wording = report.wording else { return json }
    return json + [
      "parts": .list(wording.parts.map { ["field": .keyword($0.field), "text": .string($0.text)] }),
      "tokens": .list(wording.tokens.map(JSON.string)),
    ]
  }
}

extension UtteranceReport {
  fileprivate var json: JSON {
    [
      "type": .keyword(stage), "utterance": .integer(utterance), "kind": .keyword(kind), "text": .string(text),
      "spoken": .string(spoken), "reason": .keyword(reason), "heard": .string(heard),
    ]
  }
}

extension Status {
  package var json: JSON {
    [
      "protocol": .integer(JSONLinesCodec.protocolVersion), "speaking": .string(speaking),
      "waiting": .integer(waitingCount), "paused": .bool(isPaused), "stops": .integer(interpreter.stopCount),
      "focus": interpreter.focus.map { ["id": .string($0.id), "label": .string($0.label)] },
      "mode": .keyword(interpreter.mode), "policy": .keyword(policy), "voice": .string(interpreter.voice),
      "rate": .integer(interpreter.rate),
      "volume": .integer(interpreter.volume), "language": .string(interpreter.language),
      "hints": .bool(interpreter.givesHints),
      "device": .keyword(device), "deviceName": .string(interpreter.chosenDevice),
      "speakPrivate": interpreter.speaksPrivate ? nil : .bool(false),
    ]
  }
}

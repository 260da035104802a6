import Support

/// What `SET` can name.
enum Setting: String, Keyword {
  case language, priority, rate, pitch, punctuation, capLetRecogn, spelling, clientName, voice, voiceType
  case synthesisVoice, outputModule, pauseContext, volume, ssmlMode, notification, pitchRange, history, debug

  /// Whether a client can change it for others too.
  var canBeShared: Bool { ![.priority, .clientName, .notification, .ssmlMode].contains(self) }

  var confirmation: Answer {
    switch self {
    case .language: Answer(201, "OK LANGUAGE SET")
    case .priority: Answer(202, "OK PRIORITY SET")
    case .rate: Answer(203, "OK RATE SET")
    case .pitch: Answer(204, "OK PITCH SET")
    case .punctuation: Answer(205, "OK PUNCTUATION SET")
    case .capLetRecogn: Answer(206, "OK CAP LET RECOGNITION SET")
    case .spelling: Answer(207, "OK SPELLING SET")
    case .clientName: Answer(208, "OK CLIENT NAME SET")
    case .voice, .voiceType, .synthesisVoice: Answer(209, "OK VOICE SET")
    case .outputModule: Answer(216, "OK OUTPUT MODULE SET")
    case .pauseContext: Answer(217, "OK PAUSE CONTEXT SET")
    case .volume: Answer(218, "OK VOLUME SET")
    case .ssmlMode: Answer(219, "OK SSML MODE SET")
    case .notification: Answer(220, "OK NOTIFICATION SET")
    case .pitchRange: Answer(263, "OK PITCH RANGE SET")
    case .history, .debug: Answer(299, "OK BUT NOT IMPLEMENTED -- DOES NOTHING")
    }
  }

  /// For a number that is off the scale.
  func refusal(isTooHigh: Bool) -> Answer {
    switch self {
    case .rate: isTooHigh ? Answer(409, "ERR RATE TOO HIGH") : Answer(410, "ERR RATE TOO LOW")
    case .pitch, .pitchRange: isTooHigh ? Answer(411, "ERR PITCH TOO HIGH") : Answer(412, "ERR PITCH TOO LOW")
    case .volume: isTooHigh ? Answer(413, "ERR VOLUME TOO HIGH") : Answer(414, "ERR VOLUME TOO LOW")
    default: .invalidParameter
    }
  }
}

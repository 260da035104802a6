import Support

/// What the server sends: any lines of data, and then a line of words. Each starts with the code.
package struct Answer: Error, Equatable, Sendable {
  let code: Int
  let words: String
  private(set) var data: [String] = []

  init(_ code: Int, _ words: String) { (self.code, self.words) = (code, words) }

  func with(_ data: [String]) -> Answer {
    var answer = self
    answer.data = data
    return answer
  }

  /// Line breaks become spaces, so that a name that a client chose cannot end a line.
  package var bytes: [UInt8] {
    let lines = data.map { "\(code)-\($0)" } + ["\(code) \(words)"]
    return lines.flatMap { line in
      line.utf8.map { $0.isBlank && $0 != .tab ? .space : $0 } + [.carriageReturn, .lineFeed]
    }
  }
}

/// The codes are Speech Dispatcher's. Clients go by the first digit.
extension Answer {
  static let stopped = Answer(210, "OK STOPPED")
  static let paused = Answer(211, "OK PAUSED")
  static let resumed = Answer(212, "OK RESUMED")
  static let cancelled = Answer(213, "OK CANCELED")
  static let queued = Answer(225, "OK MESSAGE QUEUED")
  static let receiving = Answer(230, "OK RECEIVING DATA")
  static let goodbye = Answer(231, "HAPPY HACKING")
  static let clientID = Answer(245, "OK CLIENT ID SENT")
  static let help = Answer(248, "OK HELP SENT")
  static let voices = Answer(249, "OK VOICE LIST SENT")
  static let modules = Answer(250, "OK MODULE LIST SENT")
  static let value = Answer(251, "OK GET RETURNED")
  static let insideBlock = Answer(260, "OK INSIDE BLOCK")
  static let outsideBlock = Answer(261, "OK OUTSIDE BLOCK")

  static let alreadyInsideBlock = Answer(330, "ERR ALREADY INSIDE BLOCK")
  static let alreadyOutsideBlock = Answer(331, "ERR ALREADY OUTSIDE BLOCK")
  static let notInsideBlock = Answer(332, "ERR NOT ALLOWED INSIDE BLOCK")
  static let notKept = Answer(380, "ERR NOT IMPLEMENTED: utter keeps no record of what is said")
  static let noSuchClient = Answer(402, "ERR NO SUCH CLIENT")
  static let unknownPriority = Answer(408, "ERR UNKNOWN PRIORITY")
  static let tooLong = Answer(420, "ERR MESSAGE TOO LONG: send at most \(Limits.textBytes) bytes of text at a time")
  static let invalidCommand = Answer(500, "ERR INVALID COMMAND")
  static let invalidEncoding = Answer(501, "ERR INVALID ENCODING")
  static let missingParameter = Answer(510, "ERR MISSING PARAMETER")
  static let notANumber = Answer(511, "ERR PARAMETER NOT A NUMBER")
  static let notOnOrOff = Answer(513, "ERR PARAMETER NOT ON OR OFF")
  static let invalidParameter = Answer(514, "ERR PARAMETER INVALID")

  /// For a client that is about to be dropped.
  package static func dismissal(because cause: String) -> Answer { Answer(300, "ERR \(cause)") }
}

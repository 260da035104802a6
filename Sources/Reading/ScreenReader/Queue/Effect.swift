/// What the owner of a screen reader is to do.
package enum Effect: Sendable {
  case play(Playback)
  /// Stop the sound at once.
  case silence
  case pause
  case resume
  case reply(Reply, to: Recipient)

  var isReply: Bool { if case .reply = self { true } else { false } }
}

/// Whom a reply is for.
package enum Recipient: Sendable {
  case request(RequestID)
  /// It hears of speech that it did not cause.
  case subscriber(ClientID)

  package var client: ClientID {
    switch self {
    case .request(let request): request.client
    case .subscriber(let client): client
    }
  }
}

import UITree

/// What the owner of a screen reader is to do.
package enum Effect: Sendable {
  case play(Playback)
  /// Stop the sound at once.
  case silence
  case pause
  case resume
  /// For the rest of what is playing.
  case changeVolume(Int)
  case changeDevice(String)
  case act(Action)
  case reply(Reply, to: Recipient)
  case milestone(Milestone, of: RequestID)

  var isReply: Bool {
    switch self {
    case .reply, .milestone: true
    case .play, .silence, .pause, .resume, .changeVolume, .changeDevice, .act: false
    }
  }
}

/// Whom a reply is for.
package enum Recipient: Sendable {
  case request(RequestID)
  /// A client that is told of speech that it did not cause.
  case subscriber(ClientID)

  package var client: ClientID {
    switch self {
    case .request(let request): request.client
    case .subscriber(let client): client
    }
  }
}

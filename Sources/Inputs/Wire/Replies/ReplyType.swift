import Support

/// The `type` of a reply. That of an utterance's report is its stage.
enum ReplyType: String, Keyword {
  case error, accepted, done, tone, device, status
}

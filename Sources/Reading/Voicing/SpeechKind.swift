import Support

/// Why something is said.
package enum SpeechKind: String, Keyword {
  case title, focus, hint, value, scroll, echo, announcement
}

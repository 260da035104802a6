import SpokenText

/// What a recognizer knows beyond the tokens. A recognizer cannot change it.
struct Context {
  /// What names a text. Its cues are found when they are first asked for, which for most text is never.
  final class Label {
    private let text: String?
    private let language: Language
    private(set) lazy var cues: CueSet = text.map(language.cues.cues(inLabel:)) ?? []

    /// A cue from `sayAs` takes the place of any that the text has.
    init(_ text: String?, declaring cue: Cue?, in language: Language) {
      self.text = text
      self.language = language
      if let cue { cues = [cue] }
    }

    var isPresent: Bool { text != nil }
  }

  let language: Language
  let punctuation: Punctuation
  let label: Label
  private let message: Message
  /// The last value in the text so far, and the index of the token after it.
  private var last: (value: Value, end: Int)?

  init(language: Language, label: Label, punctuation: Punctuation, message: Message = Message()) {
    self.language = language
    self.label = label
    self.message = message
    self.punctuation = punctuation
  }

  var vocabulary: Vocabulary { language.vocabulary }

  /// Notes a value for the recognizers that read on from it.
  mutating func record(_ value: Value, endingAt end: Scanner) { last = (value, end.index) }

  func value(endingAt place: Scanner) -> Value? { last.flatMap { $0.end == place.index ? $0.value : nil } }

  /// How many tokens back a date ended, or `nil` if the last value was none.
  func distanceFromDate(to place: Scanner) -> Int? {
    last.flatMap { $0.value.kind == .date ? place.index - $0.end : nil }
  }

  /// The code that the whole text is about, if that starts here.
  func codeOfMessage(at start: Scanner) -> Message.Code? {
    start.couldStartOfferedCode ? message.code(startingAt: start, in: self) : nil
  }

  func isTopicOfMessage(_ cue: Cue) -> Bool { message.topics(in: self)[cue] }

  /// Whether the language has words for this. What it lacks is left unread, for the engine.
  func canSay(_ term: GrammarTerm) -> Bool { language.grammar[term] != nil }
}

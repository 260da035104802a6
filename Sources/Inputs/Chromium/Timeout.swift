/// How long utter waits for a browser and its pages. docs/limits.md states these for users.
enum Timeout {
  /// For utter's own Chromium to give its first answer.
  static let launch: Duration = .seconds(30)
  /// For a connection, and for a page's answer to a question.
  static let answer: Duration = .seconds(5)
  /// For a frame that holds up nothing but itself, and for a goodbye.
  static let brief: Duration = .seconds(1)
  /// For a whole accessibility tree.
  static let reading: Duration = .seconds(30)
  /// For a server to begin a page, and for a page to say what is awaited.
  static let response: Duration = .seconds(20)
  /// For a page to finish loading.
  static let load: Duration = .seconds(10)
  /// The same, while somebody listens in silence.
  static let loadAloud: Duration = .seconds(3)
  /// For a page that has loaded to stop changing.
  static let settling: Duration = .seconds(5)
  /// For such a page's requests, its frames, and what says that it is busy.
  static let readiness: Duration = .seconds(10)
}

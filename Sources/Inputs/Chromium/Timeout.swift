/// How long utter waits for a browser and its pages. docs/limits.md states these for users.
enum Timeout {
  /// For utter's own Chromium to give its first answer.
  static let launch: Duration = .seconds(30)
  /// For a connection, and for a page's answer to a question.
  static let answer: Duration = .seconds(5)
  /// For what utter can go on without, such as a subframe's answer, or the scripts' stopping when utter leaves.
  static let brief: Duration = .seconds(1)
  /// For a whole accessibility tree.
  static let reading: Duration = .seconds(30)
  /// For a server to begin a page, and for a page to say what is awaited.
  static let response: Duration = .seconds(20)
  /// For a page to finish loading.
  static let load: Duration = .seconds(10)
  /// The same when utter speaks aloud, since the listener hears nothing meanwhile.
  static let loadAloud: Duration = .seconds(3)
  /// For a page that has loaded to stop changing.
  static let settling: Duration = .seconds(5)
  /// For a loaded page's requests, frames and busy elements to finish.
  static let readiness: Duration = .seconds(10)
}

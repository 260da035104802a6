/// How long utter waits for a desktop and its programs. docs/limits.md states these for users.
enum Timeout {
  /// For a program to show a window.
  static let window: Duration = .seconds(10)
  /// For the next answer from a bus or a program.
  static let answer: Duration = .seconds(5)
  /// For a program that has hung before, or that may not be the one that is wanted.
  static let brief: Duration = .seconds(1)
  /// For a window to say what is awaited, or for its page to load.
  static let response: Duration = .seconds(20)
  /// For a window to stop changing after a key.
  static let settling: Duration = .seconds(2)
  /// Between two looks for something that no signal tells of.
  static let retry: Duration = .milliseconds(50)
}

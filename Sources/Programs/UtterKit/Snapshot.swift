import Regression

/// A screen or a flow as plain text, in the format of `utter check`.
public struct Snapshot: Equatable, Sendable {
  let stored: Regression.Snapshot

  /// The whole text of a `.spoken` file.
  public var text: String { stored.text }

  /// Compares this with the snapshot in a file.
  ///
  ///     try transcript.snapshot.assertMatches(file: "Snapshots/checkout.spoken")
  ///
  /// - Parameters:
  ///   - file: The path of the stored snapshot.
  ///   - update: Writes this snapshot to the file instead. Nothing else ever writes.
  /// - Throws: ``UtterError`` with the difference, word by word, if they differ or the file is missing. It also
  ///   throws if some of the screen or the flow could not be read.
  public func assertMatches(file: String, update: Bool = false) throws {
    let check = Check(input: nil, snapshot: file)
    let result = Check.Result(
      check, try translatingErrors { try update ? check.accept(stored, .replacingSnapshots) : check.compare(stored) })
    guard let fault = result.outcome.fault else { return }
    let lines = ["\(file): \(fault)"] + result.details(inColour: false) + ["To accept this, pass update: true once."]
    throw UtterError(description: lines.joined(separator: "\n  "))
  }
}

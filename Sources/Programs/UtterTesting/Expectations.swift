import Documents
import Testing
@_exported import UtterKit

// These are apart from UtterKit, since only a test can link Swift Testing.

/// Records an issue at the caller's line, with the difference, unless a snapshot is the same as the stored one.
///
///     expect(transcript.snapshot, matches: "spoken/basket.spoken")
///
/// - Parameters:
///   - file: The stored snapshot. A relative path starts at the folder of the test's source file.
///   - update: Writes the snapshot instead. An issue is then recorded too, so that it cannot be left on.
public func expect(
  _ snapshot: Snapshot, matches file: String, update: Bool = false, sourceFile: String = #filePath,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  do {
    try snapshot.assertMatches(
      file: file.hasPrefix("/") ? file : sourceFile.parentFolder.appendingPath(file), update: update)
    if update { Issue.record("\(file) has been written; now take out update: true", sourceLocation: sourceLocation) }
  } catch {
    Issue.record("\(String(describing: error))", sourceLocation: sourceLocation)
  }
}

/// Records an issue at the caller's line for each finding that is as grave as `severity`, or graver.
///
///     expectNone(try transcript.audit())
public func expectNone(
  _ findings: [Finding], atLeast severity: Finding.Severity = .error, sourceLocation: SourceLocation = #_sourceLocation
) {
  let passed = [Finding.Severity.note, .warning, .error].prefix { $0 != severity }
  for finding in findings where !passed.contains(finding.severity) {
    Issue.record("\(finding.description)", sourceLocation: sourceLocation)
  }
}

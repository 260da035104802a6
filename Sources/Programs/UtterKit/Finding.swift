import Audit
import Regression
import Settings
import Support

/// Something that a listener would stumble over, as `utter audit` reports it.
public struct Finding: Equatable, Sendable, CustomStringConvertible {
  /// `utter audit` fails only for an error.
  public enum Severity: String, Sendable {
    case error, warning, note
  }

  /// One of the names that `utter audit --rules` lists.
  public let rule: String
  public let severity: Severity
  /// What is heard, the cause and a way to fix it.
  public let message: String
  /// The element's id, or the key of a catalogue's string.
  public let id: String?
  /// In the file, or that on which an ``Element`` was created.
  public let line: Int?
  /// All of that, on one line.
  public let description: String

  /// A part that could not be read might hold a fault, so then there is an error in place of any findings.
  static func all(in inputs: [Input], with settings: Settings) throws -> [Finding] {
    try translatingErrors {
      let audits = try inputs.map(settings.makeAuditor().audit)
      if let reason = audits.flatMap(\.warnings).reasonForNoVerdict { throw reason }
      return audits.flatMap(\.findings).map { found in
        Finding(
          rule: found.rule, severity: Severity(rawValue: found.severity.rawValue) ?? .note, message: found.message,
          id: found.id, line: found.line, description: (found.line.map { "line \($0): " } ?? "") + found.summary)
      }
    }
  }
}

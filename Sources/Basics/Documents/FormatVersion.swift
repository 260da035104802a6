import Support

extension JSON {
  /// The version of every format that users store: trees, scripts, snapshots, baselines, voices and configuration.
  package static let formatVersion: Int = 1
  private static let highestConceivableVersion = 1_000_000

  /// Refuses a file from a later release, which this one might misread.
  package func requireFormatVersion() throws {
    let version = try asInteger("version", in: 1...Self.highestConceivableVersion)
    guard version <= Self.formatVersion else {
      throw Diagnostic("this is format version \(version), from a later release", remedy: "upgrade utter", line: line)
    }
  }
}

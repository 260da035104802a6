import Support

extension JSON {
  /// The version of the trees, scripts, baselines, voices and configuration that users store.
  package static let formatVersion: Int = 1
  private static let highestConceivableVersion = 1_000_000

  /// Refuses a file from a later release, which this one might misread.
  package func requireFormatVersion(upTo latest: Int = formatVersion) throws {
    let version = try asInteger("version", in: 1...Self.highestConceivableVersion)
    guard version <= latest else {
      throw Diagnostic("this is format version \(version), from a later release", remedy: "upgrade utter", line: line)
    }
  }
}

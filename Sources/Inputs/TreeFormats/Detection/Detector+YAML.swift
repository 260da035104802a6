import Documents
import Support

/// Telling a tree of our own in YAML. Its lists can look like Playwright's, and its labels can quote anything.
extension Detector {
  /// `dump` is what else was found in the text.
  func yamlTree(in text: [UInt8], lines: Lines, before dump: FoundCaptures?) throws -> Capture? {
    guard let first = lines.firstWithContent, !lines.opensAsJSON, dump?.offset != first.offset else { return nil }
    let json: JSON
    do {
      json = try YAMLParser.parse(String(decoding: text, as: UTF8.self))
    } catch {
      if isMeantAsTree(lines, before: dump) { throw error }
      return nil
    }
    let census = NodeCensus(of: json)
    guard census.hasSpokenKey, !json.isEvent else { return nil }
    if census.isOurs || format == .utter { return .native(json) }
    // What looked like Playwright's is only a list in some other tool's tree.
    if dump?.format == .playwright { throw Diagnostic.unknownFormat }
    return nil
  }

  /// A dump may follow a log that only begins as a tree does. But what follows as Playwright's is the tree's own list.
  private func isMeantAsTree(_ lines: Lines, before dump: FoundCaptures?) -> Bool {
    guard dump == nil || dump?.format == .playwright else { return false }
    let beginsAsTree = lines.all.lazy.prefix { $0.offset < dump?.offset ?? .max }.contains(where: \.opensYAMLNode)
    let isInsistedOn = format == .utter && dump == nil && lines.firstWithContent?.content.contains(":") == true
    return beginsAsTree || isInsistedOn
  }
}

extension Lines.Line {
  var opensYAMLNode: Bool {
    let key = content.drop { "-{[ ".contains($0) }
    return ["label:", "children:", "traits:"].contains(where: key.hasPrefix)
  }
}

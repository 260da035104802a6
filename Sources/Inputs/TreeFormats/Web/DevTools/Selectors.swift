import Support

/// Makes a CSS selector for any element of a document: from the nearest ancestor that its id or its tag singles out.
package struct Selectors {
  /// Stands where the way goes into a frame or a shadow root, which CSS alone cannot.
  package static let boundary: String = " >>> "
  private static let mostSegments = 32

  private struct Segment {
    let text: String
    /// The segment before this one. `nil` if `text` alone is unique.
    let from: (index: Int, combinator: String)?
  }

  private var segments: [Segment] = []

  init(_ entries: [DOMDocument.Entry]) {
    struct Siblings: Hashable {
      let parent: Int?
      let tag: String
    }
    let parents = entries.indices.map { Self.parentInMarkup(of: $0, in: entries) }
    let kinds = entries.indices.map { Siblings(parent: parents[$0], tag: entries[$0].source.tag) }
    let elements = entries.indices.filter { entries[$0].isElement }
    let siblingCounts = elements.map { kinds[$0] }.counts
    let tagCounts = elements.map { entries[$0].source.tag }.counts
    let idCounts = entries.compactMap(\.source.id).counts

    var seen: [Siblings: Int] = [:]
    for (index, entry) in entries.enumerated() {
      guard entry.isElement else {
        segments.append(Segment(text: "", from: parents[index].map { ($0, "") }))
        continue
      }
      seen[kinds[index], default: 0] += 1
      let tag = entry.source.tag.cssEscaped
      let id = entry.source.id.flatMap { idCounts[$0] == 1 ? "#" + $0.cssEscaped : nil }
      let among = siblingCounts[kinds[index]] == 1 ? tag : "\(tag):nth-of-type(\(seen[kinds[index]] ?? 1))"
      let standsAlone = entry.shadow == nil && (id != nil || tagCounts[entry.source.tag] == 1)
      let from = parents[index].map { ($0, entry.shadow != nil && entries[$0].shadow == nil ? Self.boundary : " > ") }
      segments.append(Segment(text: id ?? among, from: standsAlone ? nil : from))
    }
  }

  /// Text has the selector of the element around it.
  subscript(index: Int) -> String? {
    let outwards = sequence(first: segments[index]) { $0.from.map { segments[$0.index] } }.prefix(Self.mostSegments)
    let inwards: [Segment] = Array(outwards).reversed()
    var selector = inwards.first?.text ?? ""
    for segment in inwards.dropFirst() { selector += (segment.from?.combinator ?? "") + segment.text }
    return selector.isEmpty ? nil : selector.clipped(toBytes: .kilobytes(1))
  }

  /// What fills a slot is drawn inside the shadow tree, but is written inside its host.
  private static func parentInMarkup(of index: Int, in entries: [DOMDocument.Entry]) -> Int? {
    let ancestors = sequence(first: index) { entries[$0].parent }.dropFirst()
    return ancestors.first { entries[index].shadow != nil || entries[$0].shadow == nil }
  }
}

extension String {
  fileprivate var cssEscaped: String {
    unicodeScalars.enumerated().map { place, scalar in
      let isPlain = scalar.isASCIILetter || !scalar.isASCII || scalar == "_"
      let isPlainInside = place > 0 && (scalar.isASCIIDigit || scalar == "-")
      if isPlain || isPlainInside { return String(scalar) }
      return scalar.isASCIIDigit || scalar.isControl ? "\\\(String(scalar.value, radix: 16)) " : "\\\(scalar)"
    }.joined()
  }
}

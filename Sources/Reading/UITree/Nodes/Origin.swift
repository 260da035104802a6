/// What the audit needs to know of where a node came from. It is never said, and makes no two nodes differ.
package struct Origin: Equatable, Sendable {
  /// The node's line in its file.
  package var line: Int?
  /// How many texts a dump's reader has merged into its label.
  package var mergedTexts: Int
  /// Where a link leads.
  package var address: String?
  /// CSS that found the element when it was read, with `>>>` at each frame and shadow root.
  package var selector: String?
  /// Set for a string of a catalogue.
  package var entry: CatalogueEntry?

  package init(line: Int? = nil, mergedTexts: Int = 0, address: String? = nil) {
    self.line = line
    self.mergedTexts = mergedTexts
    self.address = address
  }

  package static func == (left: Origin, right: Origin) -> Bool { true }
}

/// What a catalogue tells of a string, besides its key. It is a class so that other nodes pay only for a pointer.
package final class CatalogueEntry: Sendable {
  /// Which of its key's forms it is: "few", "ipad", or an index.
  package let variant: String?
  /// Whether its key or its comment says that it is written for a screen reader.
  package let isAccessibilityLabel: Bool
  /// A placeholder of a translation that does not fit its source text.
  package let strayPlaceholder: String?

  package init(variant: String?, isAccessibilityLabel: Bool, strayPlaceholder: String?) {
    (self.variant, self.isAccessibilityLabel, self.strayPlaceholder) = (variant, isAccessibilityLabel, strayPlaceholder)
  }
}

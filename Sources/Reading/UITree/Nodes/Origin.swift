/// What the audit needs to know of where a node came from. It is never said, and makes no two nodes differ.
package struct Origin: Equatable, Sendable {
  /// In its file.
  package var line: Int?
  /// How many texts a dump's reader has merged into its label.
  package var mergedTexts: Int
  /// Where a link leads.
  package var address: String?
  /// CSS that found the element when it was read, with `>>>` at each frame and shadow root.
  package var selector: String?

  package init(line: Int? = nil, mergedTexts: Int = 0, address: String? = nil) {
    self.line = line
    self.mergedTexts = mergedTexts
    self.address = address
  }

  package static func == (left: Origin, right: Origin) -> Bool { true }
}

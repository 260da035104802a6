import SpokenText
import Support
import UITree

extension [Node] {
  /// Drops the text that only repeats the name of a field beside it, or of the container around it.
  ///
  /// Playwright joins such a caption to the text next to it, so it is also trimmed from the ends of a longer run.
  func withoutCaptions(inside container: String?) -> [Node] {
    var kept = unpacked.trimmingCaptions(inside: container?.trimmed)[...]
    return kept.isEmpty ? self : repacked(with: &kept)
  }

  /// What is left of each node. It is empty if none can be a caption.
  private func trimmingCaptions(inside containerName: String?) -> [Node?] {
    let names = Set(filter(\.isNamedByCaption).compactMap { $0.label?.shown.bareCaption })
    guard !names.isEmpty || containerName?.isEmpty == false else { return [] }
    return indices.map { index in
      guard self[index].isPlainText, var text = self[index].label?.shown else { return self[index] }
      let (before, after) = (index > 0 ? self[index - 1] : nil, index + 1 < count ? self[index + 1] : nil)
      if text == containerName || names.contains(text.bareCaption) { return nil }
      // A legend, and then the first field's caption.
      if index == 0, let containerName, text.hasPrefix(containerName + " ") {
        let rest = String(text.dropFirst(containerName.count)).trimmed
        if names.contains(rest.bareCaption) { return nil }
      }
      // A box has its caption after it, and any other field before.
      if let before, before.traits.containsAny(of: [.checkbox, .radio, .switchButton]), let name = before.label?.shown {
        text = String(text.trimmingPrefix(name + " "))
      }
      if let after, after.isNamedByCaption, let name = after.label?.shown, text.hasSuffix(" " + name) {
        text.removeLast(name.count)
      }
      var node = self[index]
      if text != node.label?.shown { node.label = RichText(nonBlank: text) }
      return node.label == nil ? nil : node
    }
  }
}

extension Node {

  fileprivate var isNamedByCaption: Bool {
    isField || container == .group
      || traits.containsAny(of: [.checkbox, .radio, .switchButton, .comboBox, .adjustable, .progress])
  }
}

extension String {
  /// Without the colon or asterisk that a caption has and a name may lack.
  fileprivate var bareCaption: String { String(reversed().drop(while: ":* ".contains).reversed()) }
}

import Navigation
import SpokenText
import UITree

extension Tree {
  /// For a format that does not tell what names an element. A text that stands beside an element and is just its name,
  /// or the names on both of its sides, becomes that element's `labelledBy`. No text is removed.
  func guessingCaptions() -> Tree {
    var captions: [NodeID: [NodeID]] = [:]
    var (before, run) = (NodeView?.none, [NodeView]())
    func relate(before next: NodeView?) {
      defer { (before, run) = (next, []) }
      guard let text = RichText(flowing: run.compactMap(\.node.label))?.bareKey else { return }
      let sides = [before, next].compactMap(\.self).filter { $0.node.nameSource == nil && captions[$0.identity] == nil }
      let isBoth = RichText(joining: sides.compactMap(\.node.label), separator: " ")?.bareKey == text
      for side in isBoth ? sides : Array(sides.filter { $0.node.label?.bareKey == text }.suffix(1)) {
        captions[side.identity] = run.map(\.identity)
      }
    }
    root.forEachElement { view in
      if view.node.label != nil, view.node.takesCaption || view.node.container != nil { relate(before: view) }
    } orRun: { texts in
      let isInControl = texts[0].ancestors.contains { $0.node.isControl || $0.node.isHeading }
      guard !isInControl, texts.contains(where: { $0.node.label?.isBlank == false }) else { return }
      if !run.isEmpty { relate(before: nil) }
      run = texts
    }
    relate(before: nil)
    return captions.isEmpty
      ? self : changingEachNode { id, node in if let texts = captions[id] { node.relations[.labelledBy] = texts } }
  }
}

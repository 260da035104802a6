import Navigation
import Phrasing
import SpokenText
import Support
import UITree

/// What a listener reaches only through a rotor: custom actions, custom content and custom rotors.
extension [Snapshot.Line] {
  private static let mostActionsRepeated = 20

  /// Gives each stop's items to the first line that speaks of it, in each style.
  mutating func addRotorItems(on screen: Screen, by composer: Composer) {
    var lastStops: [Style?: Int] = [:]
    var lastLent: [[RichText]] = []
    for index in indices {
      guard let step = self[index].step, !step.kind.isAtGroup, screen.stops[step.stop].node.hasRotorItems,
        lastStops.updateValue(step.stop, forKey: self[index].style) != step.stop
      else { continue }
      let (node, said) = (screen.stops[step.stop].node, self[index].text)
      let text = { (item: RichText) in composer.utterance(item, language: node.language).text }
      // A container lends its actions to every stop inside it, and a long list of them is given once.
      let isRepeat =
        node.borrowedActions.reduce(0) { $0 + $1.count } > Self.mostActionsRepeated && node.borrowedActions == lastLent
      lastLent = node.borrowedActions
      let items: [Snapshot.Line.Field: [String]] = [
        .actions: isRepeat ? node.actions.map(text) + ["(as above)"] : node.allActions.map(text),
        .content: node.content.compactMap { content in
          let item = composer.utterance(content, of: node).text
          return content.isImportant && said.contains(item) ? nil : item
        },
        .rotors: node.rotors.map { text(RichText($0).madePrivate(if: node.secrecy.contains(.private))) },
      ]
      self[index].rotorItems = items.filter { !$0.value.isEmpty }
    }
  }
}

extension Node {
  fileprivate var hasRotorItems: Bool { hasActions || !content.isEmpty || !rotors.isEmpty }
}

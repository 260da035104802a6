import Navigation
import Phrasing
import SpokenText
import UITree

extension Event {
  /// The event with each of its texts private that repeats one of the secrets.
  func concealing(_ copies: SecretCopies) -> Event {
    guard !copies.isEmpty else { return self }
    let conceal = copies.concealing
    switch self {
    case .tree(let screen): return .tree(screen.concealing(copies))
    case .screenChanged(let screen, let title, let target):
      return .screenChanged(screen?.concealing(copies), title: title.map(conceal), target: target)
    case .layoutChanged(let screen, let text, let target):
      return .layoutChanged(screen?.concealing(copies), text: text.map(conceal), target: target)
    case .liveRegionChanged(let before, let after, let key, let state):
      return .liveRegionChanged(
        before: before.concealing(copies), after: after.concealing(copies), key: key, state: state)
    case .focusNode(let screen): return .focusNode(screen.concealing(copies))
    case .update(var update):
      update.tree.earlierSecrets = copies
      return .update(update)
    case .valueChanged(let target, let change): return .valueChanged(target, change.changingTexts(conceal))
    case .typed(let text, let isDeleted): return .typed(conceal(text), isDeleted: isDeleted)
    case .pageScrolled(let text): return .pageScrolled(conceal(text))
    case .announcement(var announcement):
      announcement.text = conceal(announcement.text)
      announcement.source = announcement.source.flatMap {
        LiveSource(name: $0.name.map(conceal), isLog: $0.isLog, removed: $0.removed.map(conceal))
      }
      return .announcement(announcement)
    case .omission(let reason): return .omission(conceal(RichText(reason)).shown)
    case .focus, .move, .key, .readAll, .repeat, .repeatMessage, .activate, .adjust, .keypad, .stop, .pause, .resume,
      .wait, .subscribe, .status, .set, .reset, .tone, .direct:
      return self
    }
  }
}

import Documents
import Phrasing
import Scheduler
import UITree

/// Moving the focus, and saying where it has come to.
extension ScreenReader {
  /// Moves the focus to a stop and describes it. An alert that is read is read whole.
  mutating func land(on stop: Int?, tone: Tone? = nil, readsAlerts: Bool = false, _ occasion: Occasion) -> [Item] {
    guard let stop else { return [] }
    let previous = cursor.inline == nil ? cursor.stop : nil
    cursor.move(to: stop)
    guard readsAlerts, let alert = cursor.screen.groups(around: stop).first(where: { $0.kind == .alert }),
      alert.stops.count > 1
    else { return describeFocus(from: previous, tone: tone, occasion) }

    let descriptions = options.composer.describe(Array(alert.stops.prefix(Scheduler.queueLimit)), in: cursor.screen)
    return descriptions.enumerated().map { item(.focus, $1.utterance, tone: $0 == 0 ? tone : nil, occasion) }
  }

  /// The description and its hint, or with no focus a tone.
  mutating func describeFocus(from previous: Int?, tone: Tone? = nil, _ occasion: Occasion) -> [Item] {
    guard let (screen, stop) = cursor.focus else { return [boundary(occasion)] }
    let description = options.composer.describe(stop, in: screen, from: previous)
    let focus = item(.focus, description.utterance, tone: tone, occasion)
    return [focus] + (description.hint.map { [item(.hint(after: focus.id), $0, occasion)] } ?? [])
  }

  mutating func move(_ movement: Movement, by rotor: Rotor, _ occasion: Occasion) -> [Item] {
    if case .standard(let standard) = rotor, standard.staysInElement {
      return [moveInside(movement, by: standard).map { item(.focus, $0, occasion) } ?? boundary(occasion)]
    }
    guard let stop = cursor.screen.stop(from: cursor.stop, moving: movement, by: rotor) else {
      return [boundary(occasion)]
    }
    return land(on: stop, occasion)
  }

  mutating func readAll(_ occasion: Occasion) {
    guard let stop = cursor.stop ?? cursor.screen.firstStop else {
      return arrive(.move, as: .readAll, with: describeFocus(from: nil, occasion), occasion)
    }
    read(stop, .move, occasion)
  }

  mutating func readOn(_ occasion: Occasion) {
    if let next = cursor.screen.stop(from: cursor.stop, moving: .next, by: .element) {
      read(next, .continuation, occasion)
    }
  }

  private mutating func read(_ stop: Int, _ arrival: Arrival, _ occasion: Occasion) {
    let description = options.composer.describe(stop, in: cursor.screen, from: cursor.stop)
    cursor.move(to: stop)
    let item = item(.focus, description.utterance, occasion)
    reading = (occasion.origin, item.id)
    arrive(arrival, as: .readAll, with: [item], occasion)
  }

  private mutating func boundary(_ occasion: Occasion) -> Item { item(.focus, nil, tone: .boundary, occasion) }

  /// Steps through the focused element's actions, extra content, words or characters.
  private mutating func moveInside(_ movement: Movement, by rotor: Rotor.Standard) -> Utterance? {
    guard var node = cursor.node else { return nil }
    let composer = options.composer
    let texts = [node.isField && node.value != nil ? nil : node.label, node.value].compactMap(\.self)
    let text = texts.map(\.plain).joined(separator: " ")
    node.isPrivate = node.isPrivate || texts.contains(where: \.isPrivate)
    func say(_ text: some StringProtocol) -> Utterance {
      composer.utterance(
        RichText(spans: [RichText.Span(String(text))], isPrivate: node.isPrivate), language: node.language)
    }
    switch rotor {
    case .action: return step(movement, by: rotor, through: node.actions).map(say)
    case .content: return step(movement, by: rotor, through: node.content).map { composer.utterance($0, of: node) }
    case .word: return step(movement, by: rotor, through: text.split(whereSeparator: \.isWhitespace)).map(say)
    default: return step(movement, by: rotor, through: Array(text)).map { composer.utterance(spelling: $0, of: node) }
    }
  }

  private mutating func step<Piece>(_ movement: Movement, by rotor: Rotor.Standard, through pieces: [Piece]) -> Piece? {
    let current = cursor.inside.flatMap { $0.rotor == rotor ? $0.index : nil }
    let index =
      switch movement {
      case .first: 0
      case .last: pieces.count - 1
      case .next: (current ?? -1) + 1
      case .previous: (current ?? pieces.count) - 1
      }
    guard pieces.indices.contains(index) else { return nil }
    cursor.inside = (rotor, index)
    return pieces[index]
  }
}

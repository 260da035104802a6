import Phrasing
import Scheduler
import SpokenText
import UITree

/// Moving the focus, and saying where it has come to.
extension Interpreter {
  /// The next stop, once the last that `readAll` gave has been said.
  package mutating func readOn() -> [Instruction] {
    guard isReadingOn, let next = cursor.screen.stop(from: cursor.stop, moving: .next, by: .element) else { return [] }
    return read(next, on: .continuation)
  }

  /// Moves the focus to a stop and describes it. An alert that is read is read whole, unless it describes itself.
  mutating func land(on stop: Int?, tone: Tone? = nil, readsAlerts: Bool = false) -> [Speech] {
    guard let stop else { return [] }
    let previous = cursor.inline == nil ? cursor.stop : nil
    cursor.move(to: stop)
    guard readsAlerts, let alert = cursor.screen.groups(around: stop).first(where: { $0.kind == .alert }),
      alert.stops.count > 1, alert.description == nil
    else { return describeFocus(from: previous, tone: tone) }

    let descriptions = options.composer.describe(Array(alert.stops.prefix(Scheduler.queueLimit)), in: cursor.screen)
    return descriptions.enumerated().map { speech(.focus, $1.utterance, tone: $0 == 0 ? tone : nil) }
  }

  /// The description and its hint, or with no focus a tone.
  func describeFocus(from previous: Int?, tone: Tone? = nil) -> [Speech] {
    guard let (screen, stop) = cursor.focus else { return [boundary] }
    let description = options.composer.describe(stop, in: screen, from: previous)
    return [speech(.focus, description.utterance, tone: tone)] + (description.hint.map { [speech(.hint, $0)] } ?? [])
  }

  mutating func move(_ movement: Movement, by rotor: Rotor) -> [Speech] {
    if case .standard(let standard) = rotor, standard.staysInElement {
      return [moveInside(movement, by: standard).map { speech(.focus, $0) } ?? boundary]
    }
    guard let stop = cursor.screen.stop(from: cursor.stop, moving: movement, by: rotor) else { return [boundary] }
    return land(on: stop)
  }

  mutating func readAll() -> [Instruction] {
    guard let stop = cursor.stop ?? cursor.screen.firstStop else {
      return say(describeFocus(from: nil), on: .move, as: .readAll)
    }
    return read(stop, on: .move)
  }

  func activation(of target: Target?) -> Activation {
    guard let target, let stop = cursor.screen.find(target) else {
      return Activation(id: cursor.node?.id, isAtCursor: true)
    }
    return Activation(id: target.id ?? cursor.screen.stops[stop].node.id, isAtCursor: stop == cursor.stop)
  }

  private mutating func read(_ stop: Int, on arrival: Arrival) -> [Instruction] {
    var speech = speech(.focus, options.composer.describe(stop, in: cursor.screen, from: cursor.stop).utterance)
    speech.readsOn = true
    cursor.move(to: stop)
    return say([speech], on: arrival, as: .readAll)
  }

  private var boundary: Speech { speech(.focus, nil, tone: .boundary) }

  /// Steps through the focused element's actions, extra content, words or characters.
  private mutating func moveInside(_ movement: Movement, by rotor: Rotor.Standard) -> Utterance? {
    guard let node = cursor.node else { return nil }
    let composer = options.composer
    let isFilledField = node.isField && node.value != nil
    let texts = [isFilledField ? nil : node.label, node.value].compactMap(\.self)
    let text = RichText(joining: texts, separator: " ") ?? ""
    let say = { (text: RichText) in composer.utterance(text, language: node.language) }
    switch rotor {
    case .action: return step(movement, by: rotor, through: node.allActions).map(say)
    case .content: return step(movement, by: rotor, through: node.content).map { composer.utterance($0, of: node) }
    case .word: return step(movement, by: rotor, through: text.words).map(say)
    default:
      return step(movement, by: rotor, through: text.characters).map { composer.utterance(spelling: $0, of: node) }
    }
  }

  private mutating func step<Piece>(_ movement: Movement, by rotor: Rotor.Standard, through pieces: [Piece]) -> Piece? {
    let current = cursor.placeInElement.flatMap { $0.rotor == rotor ? $0.index : nil }
    let index =
      switch movement {
      case .first: 0
      case .last: pieces.count - 1
      case .next: (current ?? -1) + 1
      case .previous: (current ?? pieces.count) - 1
      }
    guard pieces.indices.contains(index) else { return nil }
    cursor.placeInElement = Cursor.PlaceInElement(rotor: rotor, index: index)
    return pieces[index]
  }
}

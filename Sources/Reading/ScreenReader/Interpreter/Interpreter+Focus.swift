import Phrasing
import Scheduler
import SpokenText
import Support
import UITree

/// Moving the focus, and saying where it has come to.
extension Interpreter {
  var route: Route { options.composer.route(through: cursor.screen) }

  /// Where the listener is on the screen.
  var step: Step? { cursor.step.map(route.nearest) }

  /// Whether the listener is at a group's edge or legend, and so not on the element of the cursor's stop.
  var isAtGroup: Bool { focusedStep?.kind.isAtGroup == true }

  /// The next step, once the last that `readAll` gave has been said.
  package mutating func readOn() -> [Instruction] {
    guard isReadingOn, let next = route.step(from: step, moving: .next, by: .element) else { return [] }
    return read(next, on: .continuation)
  }

  /// Moves the focus to a step and describes it. An alert that is read is read whole, unless it describes itself.
  mutating func land(on landing: Step?, tone: Tone? = nil, readsAlerts: Bool = false) -> [Speech] {
    guard let landing else { return [] }
    let previous = cursor.inline == nil ? step : nil
    cursor.move(to: landing)
    guard readsAlerts, let alert = cursor.screen.groups(around: landing.stop).first(where: { $0.kind == .alert }),
      alert.stops.count > 1, alert.description == nil
    else { return describeFocus(from: previous, tone: tone) }

    if alert.stops.count > Scheduler.queueLimit {
      omissions.append(
        Diagnostic("only the first \(Scheduler.queueLimit) stops of the alert are read", remedy: "make it a dialog"))
    }
    let steps = alert.stops.prefix(Scheduler.queueLimit).map(Step.focus)
    return options.composer.describe(steps, in: cursor.screen).enumerated().map { index, description in
      speech(.focus, description.utterance, tone: index == 0 ? tone : nil)
    }
  }

  /// The description and its hint, or with no focus a tone.
  func describeFocus(from previous: Step?, tone: Tone? = nil) -> [Speech] {
    guard let focusedStep else { return [boundary] }
    let description = options.composer.describe(focusedStep, in: cursor.inline ?? cursor.screen, from: previous)
    return [speech(.focus, description.utterance, tone: tone)] + (description.hint.map { [speech(.hint, $0)] } ?? [])
  }

  func repeatFocus() -> [Speech] { describeFocus(from: focusedStep) }

  mutating func repeatMessage() -> [Instruction] {
    isReadingOn = false
    return [.repeatMessage(options.voice)]
  }

  mutating func move(_ movement: Movement, by rotor: Rotor) -> [Speech] {
    if case .standard(let standard) = rotor, standard.staysInElement {
      return [moveInside(movement, by: standard).map { speech(.focus, $0) } ?? boundary]
    }
    guard let next = route.step(from: step, moving: movement, by: rotor) else { return [boundary] }
    return land(on: next)
  }

  mutating func readAll() -> [Instruction] {
    guard let start = step ?? route.firstStep else { return say(describeFocus(from: nil), on: .move, as: .readAll) }
    return read(start, on: .move)
  }

  func activation(of target: Target?) -> Activation {
    guard let target, let stop = cursor.screen.find(target) else {
      return Activation(id: isAtGroup ? nil : cursor.node?.id, isAtCursor: true)
    }
    return Activation(id: target.id ?? cursor.screen.stops[stop].node.id, isAtCursor: stop == cursor.stop)
  }

  private var focusedStep: Step? { cursor.inline == nil ? step : .focus(on: Cursor.inlineStop) }

  private mutating func read(_ next: Step, on arrival: Arrival) -> [Instruction] {
    var speech = speech(.focus, options.composer.describe(next, in: cursor.screen, from: step).utterance)
    speech.readsOn = true
    cursor.move(to: next)
    return say([speech], on: arrival, as: .readAll)
  }

  private var boundary: Speech { .boundary(in: options.voice) }

  /// Steps through the focused element's actions, extra content, words or characters.
  private mutating func moveInside(_ movement: Movement, by rotor: Rotor.Standard) -> Utterance? {
    guard let node = cursor.node else { return nil }
    let composer = options.composer
    let isFilledField = node.isField && node.value != nil
    let texts = [isFilledField ? nil : node.label, node.value].compactMap(\.self)
    let text = RichText(joining: texts, separator: " ") ?? ""
    let say = { (text: RichText) in composer.utterance(text, language: node.language) }
    switch rotor {
    case .action: return advance(movement, by: rotor, through: node.allActions).map(say)
    case .content: return advance(movement, by: rotor, through: node.content).map { composer.utterance($0, of: node) }
    case .word: return advance(movement, by: rotor, through: text.words).map(say)
    default:
      return advance(movement, by: rotor, through: text.characters).map { composer.utterance(spelling: $0, of: node) }
    }
  }

  private mutating func advance<Piece>(_ movement: Movement, by rotor: Rotor.Standard, through pieces: [Piece])
    -> Piece?
  {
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

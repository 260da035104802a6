import Navigation
import SpokenText
import Support
import UITree

/// How a listener comes to a step.
package struct Approach {
  /// The step before.
  package var step: Step?
  /// If `nil`, the kind of step decides.
  package var cause: Cause?
  /// If `nil`, the trail after `step` is used.
  package var trail: Trail?
  package var selection: Selection?

  package init(from step: Step?, cause: Cause? = nil) { (self.step, self.cause) = (step, cause) }
}

/// What is said of places in a screen's text.
extension Composer {
  /// A capital is said higher, as the desktop readers say it.
  private static let pitchOfCapital = 1.3

  /// The screen's text, as the style lays it out.
  package func text(of screen: Screen) -> TextNavigator {
    guard case .text(let style) = dialect(on: screen.platform).traversal else {
      return TextNavigator(screen, layout: ObjectLayout())
    }
    return TextNavigator(screen, layout: style)
  }

  /// Whether the style goes through a screen's text, and not from one object to the next.
  package func readsText(on platform: Platform?) -> Bool {
    if case .text = dialect(on: platform).traversal { true } else { false }
  }

  /// Whether a page's lines are those that its browser has drawn.
  package var followsDrawnLines: Bool {
    if case .text(let style) = dialect(on: .web).traversal { style.lineRules.followsDrawing } else { false }
  }

  /// One character, as the style echoes it.
  package func utterance(key character: RichText, at node: Node, on platform: Platform?) -> Utterance {
    guard readsText(on: platform) else { return utterance(spelling: character, of: node) }
    return builder(for: node, on: platform).phrase([spelling(character, of: node, byName: true)])
  }

  /// What is at the caret of an editor, with what has been left and entered inside it.
  package func describe(
    _ unit: TextUnit, _ range: Range<Int>?, in editor: TextNavigator, on screen: Screen, by approach: Approach
  )
    -> Description
  {
    let field = screen.tree[editor.root].map(editor.element) ?? Node()
    guard case .text(let style) = dialect(on: screen.platform).traversal else {
      return describe(unit, range.flatMap(editor.plainText), of: field, on: screen.platform)
    }
    let cause: Cause = unit.isWordOrCharacter ? .detail : .line
    var narrator = narrator(style, text: editor, cause: cause, after: approach.trail ?? []).keeping(inside: editor.root)
    if unit == .character { narrator.spelling = { spelling($0, of: field, byName: style.namesCharacters) } }
    let caret = approach.selection.flatMap { editor.offset(of: $0.caret) }
    let narration =
      range.map(narrator.read) ?? caret.map(editor.trail(at:)).map(narrator.approach)
      ?? Narration(trail: narrator.previous)
    return description(of: narration, at: field, on: screen.platform)
  }

  func narrate(_ step: Step, in screen: Screen, by approach: Approach, in style: any DesktopStyle) -> Description {
    description(
      of: narration(of: step, in: screen, by: approach, in: style), at: screen.stops[step.stop].node,
      on: screen.platform)
  }

  /// An element by itself, as the app's focus has it described.
  func parts(ofFocusAt step: Step, in screen: Screen) -> [Part] {
    guard case .text(let style) = dialect(on: screen.platform).traversal else { return [] }
    return narration(of: step, in: screen, by: Approach(from: step, cause: .focus), in: style).parts
  }

  /// For a style that goes by objects: a word, a character or an empty cell, which have no stops of their own.
  func describeText(at step: Step, in screen: Screen, for cause: Cause?) -> Description? {
    let node = screen.stops[step.stop].node
    switch step.kind {
    case .text(let position, let unit) where unit.isWordOrCharacter:
      let text = text(of: screen)
      let owner = text[position.node].map(text.element) ?? node
      return describe(unit, text.range(of: step).flatMap(text.plainText), of: owner, on: screen.platform)
    case .node(let id) where cause == .cell:
      guard let (entry, _) = text(of: screen).cell(around: id),
        entry.rows.lowerBound != node.cell?.row || entry.columns.lowerBound != node.cell?.column
      else { return nil }
      let parts: [Part] = [
        .term(.blank), .counted(.row, entry.rows.lowerBound, of: nil),
        .counted(.column, entry.columns.lowerBound, of: nil),
      ]
      return Description(utterance: builder(for: node, on: screen.platform).phrase(parts), hint: nil)
    default: return nil
    }
  }

  private func describe(_ unit: TextUnit, _ text: RichText?, of node: Node, on platform: Platform?) -> Description {
    if unit == .character, let text, text.characterCount == 1, text.spacing != [.newline], !node.isSecure {
      return Description(utterance: utterance(spelling: text, of: node), hint: nil)
    }
    let parts = Element(node).parts(of: text)
    return Description(
      utterance: builder(for: node, on: platform).phrase(parts.isEmpty ? [.term(.blank)] : parts), hint: nil)
  }

  private func narration(of step: Step, in screen: Screen, by approach: Approach, in style: any DesktopStyle)
    -> Narration
  {
    let text = TextNavigator(screen, layout: style)
    let (position, range) = (text.position(of: step), text.range(of: step))
    let cause =
      switch step.kind {
      case .text(_, let unit): unit.isWordOrCharacter ? .detail : approach.cause ?? .line
      case .edge: Cause.line
      default:
        approach.cause
          ?? (text[position.node].map { self.style(on: screen.platform).keys.mode(on: $0) } == .focus ? .focus : .tab)
      }
    let trail = approach.trail ?? approach.step.map(text.trail(after:)) ?? []
    let isReadAsLine = range != nil && cause != .detail && cause != .readAll && cause != .jump
    var narrator = narrator(style, text: text, cause: isReadAsLine ? .line : cause, after: trail)
    narrator.selection = approach.selection
    if case .text(_, .character) = step.kind {
      narrator.spelling = { spelling($0, of: screen.stops[step.stop].node, byName: style.namesCharacters) }
    }
    return range.map(narrator.read) ?? narrator.arrive(at: position.node)
  }

  private func narrator(_ style: any DesktopStyle, text: TextNavigator, cause: Cause, after trail: Trail) -> Narrator {
    var narrator = Narrator(style: style, text: text, cause: cause, after: trail)
    narrator.saysDescriptions = givesHints
    return narrator
  }

  private func description(of narration: Narration, at node: Node, on platform: Platform?) -> Description {
    let builder = builder(for: node, on: platform)
    return Description(
      utterance: builder.phrase(narration.parts.isEmpty ? [.term(.blank)] : narration.parts),
      hint: narration.hint.isEmpty ? nil : builder.sentences(narration.hint), trail: narration.trail)
  }

  private func spelling(_ character: RichText, of node: Node, byName: Bool) -> Part {
    let isCapital = character.shown.first?.isUppercase == true
    let spelt = character.defaulting(sayAs: .characters, pitch: isCapital ? Self.pitchOfCapital : nil)
    guard byName, !character.isPrivate, !character.shown.hasLetterOrDigit else {
      return .text(spelt, context: nil)
    }
    let name = builder(for: node, on: nil).phrase([.text(spelt, context: nil)]).spoken
    return .text(name.hasLetterOrDigit ? RichText(name) : spelt, context: nil)
  }
}

extension TextUnit {
  fileprivate var isWordOrCharacter: Bool { self == .word || self == .character }
}

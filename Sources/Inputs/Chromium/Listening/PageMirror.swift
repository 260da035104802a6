import TreeFormats
import UITree

/// A page as it was last read, which is the screen that the screen reader has.
struct PageMirror {
  /// A page of this many elements is read in about the time that a listener cannot notice.
  private static let mostElementsInSmallPage = 400

  let screen: Screen
  private let capture: PageCapture
  private let survey: Survey
  /// The elements that the screen reader has heard of since, and so no longer has as they were read.
  private var altered: Set<ElementKey> = []
  /// The element that the screen reader has as a screen of its own.
  private var inline: ElementKey?

  /// The survey comes first, so that whatever changes during the reading counts as a change since.
  init(of tab: Tab, after survey: Survey) throws {
    self.survey = survey
    capture = try tab.capture(after: survey, withBounds: false)
    screen = Screen(capture.tree.changingRoot { $0 = $0.withoutLiveness })
  }

  var isSmall: Bool { capture.elementCount <= Self.mostElementsInSmallPage }

  /// With `mindingStyles`, a hover or a transition counts too.
  func isOutdated(by new: Survey, mindingStyles: Bool) -> Bool {
    mindingStyles ? new.counts != survey.counts || isAltered : new.changes != survey.changes
  }

  /// Whether a screen reader that has `old` need not be given this.
  func isSame(as old: PageMirror) -> Bool { !old.isAltered && screen.tree == old.screen.tree }

  /// Whether the screen has the element just as it is now.
  func shows(_ glimpse: Glimpse) -> Bool {
    guard !altered.contains(glimpse.key), capture.agrees(with: glimpse),
      let stop = target(for: glimpse.key).flatMap(screen.find)
    else { return false }
    return glimpse.position == nil || glimpse.position == screen.stops[stop].node.position
  }

  /// `nil` if the element is no stop, and has none in it.
  func target(for key: ElementKey) -> Target? {
    capture.id(of: key).map(Target.id).flatMap { screen.find($0) == nil ? nil : $0 }
  }

  func key(of id: String) -> ElementKey? { capture.key(of: id) }

  /// Notes that an element is about to be given new values, and gives what names it.
  mutating func alter(_ glimpse: Glimpse) -> Target? {
    altered.insert(glimpse.key)
    return inline == glimpse.key ? .id(glimpse.id) : target(for: glimpse.key)
  }

  mutating func noteFocus(onInline key: ElementKey?) { inline = key }

  private var isAltered: Bool { !altered.isEmpty || inline != nil }
}

import ScreenReader
import TreeFormats
import UITree

/// Looks at one document from time to time, and gives the events that a harness would have had to write.
struct PageFollower {
  private let tab: Tab
  private let document: Int
  private var focus = FocusFollower()
  /// Absent until the page has been announced.
  private var mirror: PageMirror?
  private var announcedTitle: String?
  /// Whether the screen reader has been given some other screen since.
  var isDisplaced = false

  init(of tab: Tab) { (self.tab, document) = (tab, tab.documentCount) }

  func follows(_ tab: Tab) -> Bool { tab === self.tab && document == tab.documentCount }

  mutating func look(_ depth: Depth) throws -> [Event] {
    let survey = depth > .reported ? try tab.survey() : nil
    let sight = try tab.sight()
    // To a listener, a route with a title of its own is a new page.
    let isNewRoute = tab.route != .none && sight.title != announcedTitle
    guard let known = mirror, !isNewRoute else { return try arrive(at: sight, survey) }
    if tab.route == .unseen { tab.route = .untitled }

    let hasChanged = survey.map { known.isOutdated(by: $0, mindingStyles: depth >= .screen) } ?? false
    let needsReading = hasChanged || (isDisplaced && depth >= .screen)
    switch try follow(sight.attention) {
    case .nothing:
      return needsReading ? try refreshSilently(after: survey) : []
    case .changed(let glimpse, let change):
      let target = isDisplaced ? nil : mirror?.alter(glimpse)
      let news = target.map { [Event.valueChanged($0, change)] } ?? []
      return news + (needsReading ? try refreshSilently(after: survey) : [])
    case .moved(let glimpse, let former):
      let isOnScreen = !hasChanged && !isDisplaced && known.shows(glimpse)
      let hasTimeToRead = depth > .reported || known.isSmall || isDisplaced
      guard isOnScreen || hasTimeToRead else { return try inline(glimpse, from: former) }
      return try land(on: glimpse, from: former, of: isOnScreen ? nil : try refresh(after: survey))
    }
  }

  /// Says whether the element is still there.
  mutating func activate(_ activation: Activation) throws -> Bool {
    guard let key = activation.id.flatMap({ mirror?.key(of: $0) }), let world = tab.world(of: key) else { return false }
    focus.activated = activation.isAtCursor ? try tab.glimpse(of: key) : nil
    _ = try tab.call("activate", with: [FrameNode(world: world, node: key.node)], asUser: true)
    return true
  }

  private mutating func follow(_ attention: Attention?) throws -> FocusFollower.Verdict {
    guard attention == nil, let left = try focus.heard.flatMap({ try tab.glimpse(of: $0.key) }), left.isDisabled else {
      return focus.follow(attention)
    }
    return focus.followLoss(of: left)
  }

  private mutating func arrive(at sight: Sight, _ survey: Survey?) throws -> [Event] {
    let new = try PageMirror(of: tab, after: try survey ?? tab.survey())
    mirror = new
    announcedTitle = sight.title
    isDisplaced = false
    focus = FocusFollower()
    tab.route = .none
    var target: Target?
    if case .moved(let glimpse, _) = focus.follow(sight.attention) { target = new.target(for: glimpse.key) }
    let isBlank = new.screen.stops.isEmpty && new.screen.title == nil
    return [isBlank ? .tree(new.screen) : .screenChanged(new.screen, title: nil, target: target)]
  }

  /// Reads the page again, and gives its screen unless the screen reader has just that.
  private mutating func refresh(after survey: Survey?) throws -> Screen? {
    let new = try PageMirror(of: tab, after: try survey ?? tab.survey())
    defer { (mirror, isDisplaced) = (new, false) }
    return !isDisplaced && mirror.map(new.isSame) == true ? nil : new.screen
  }

  private mutating func refreshSilently(after survey: Survey?) throws -> [Event] {
    try refresh(after: survey).map { [.tree($0)] } ?? []
  }

  private mutating func land(on glimpse: Glimpse, from former: ElementKey?, of screen: Screen?) throws -> [Event] {
    guard let target = mirror?.target(for: glimpse.key) else {
      return (screen.map { [.tree($0)] } ?? []) + (try inline(glimpse, from: former))
    }
    mirror?.noteFocus(onInline: nil)
    return [screen.map { .layoutChanged($0, text: nil, target: target) } ?? .focus(target)]
  }

  /// For an element that the screen lacks, where there is no time to read the page again.
  private mutating func inline(_ glimpse: Glimpse, from former: ElementKey?) throws -> [Event] {
    let isInSameFrame = former?.frame == glimpse.key.frame
    let formerAncestors = isInSameFrame ? try former.map(tab.ancestors) : nil
    let screen = glimpse.screen(inside: try tab.ancestors(of: glimpse.key), comingFrom: formerAncestors ?? [])
    guard !screen.stops.isEmpty else { return [] }
    mirror?.noteFocus(onInline: glimpse.key)
    return [.focusNode(screen)]
  }
}

/// How far to go in catching up with a page.
package enum Depth: Comparable, Sendable {
  /// What it has reported, which takes no longer on a large page.
  case reported
  /// All that it has done, even where that has not been reported yet.
  case everything
  /// That, and a screen that is fit to be walked.
  case screen
  /// That, and a warning if the page waits for a request, or lacks one.
  case readiness
}

import Support

/// A fact about a node that is either true or false.
package enum State: Int, NumberedKeyword {
  case selected, disabled, editing, checked, mixed, pressed, expanded, collapsed, invalid
  case sortedAscending, sortedDescending
  case current, currentPage, currentStep, currentLocation, currentDate, currentTime
  case required, readOnly, hasPopup
  case staticText, updatesFrequently, playsSound, startsMediaSession, summaryElement, allowsDirectInteraction
  case causesPageTurn
  /// The Tab key comes to the node, although its role is no control's.
  case focusable
  case editable, autocomplete, selectable, samePage, wrapsImage, hasDetails
  /// The node's hint is an `aria-description`.
  case ariaDescription
  /// The node's value is a state in the author's own words, which takes the place of "checked" and the like.
  case stateInWords
  /// A script, a click or a key can give the node the focus.
  case acceptsFocus
  /// The node is one of a set that is only partly drawn, so counting its siblings would mislead.
  case inPartialSet
  case vertical, multiSelectable
  /// The node is an editor only because it is `contenteditable`, and has no role of its author's.
  case contentEditable
  /// The node is the browser's own slider, which a screen reader can step without the page's help.
  case nativeSlider
  /// The node has an `onclick` attribute, although it is no control.
  case clickHandler
  /// CSS gives the node the pointer of a link, although it is no control.
  case pointer
  /// The node is a `<pre>`.
  case preformatted
  /// The node's children are blocks that are drawn side by side.
  case laysOutInRow
  /// The node is placed by itself, as a label is that is drawn over its field or off the screen.
  case positioned
  /// The node is `focusable` so that keys can scroll it.
  case scrollable

  package static let names: [String] = caseNames
}

package typealias States = KeywordSet<State>

extension States {
  /// Which of a set is the current one, and how a column is sorted.
  package static let currentAndSorted: States = [
    .sortedAscending, .sortedDescending, .current, .currentPage, .currentStep, .currentLocation, .currentDate,
    .currentTime,
  ]

  /// These change as an element is used, so they do not tell which element it is.
  package static let changing: States = currentAndSorted.union([
    .selected, .disabled, .editing, .checked, .mixed, .pressed, .expanded, .collapsed, .invalid,
  ])

  /// These are part of what an element is.
  package static let lasting: States = [.required, .readOnly, .hasPopup]

  /// No style has a word for these.
  package static let silent: States = [
    .staticText, .updatesFrequently, .playsSound, .startsMediaSession, .summaryElement, .allowsDirectInteraction,
    .causesPageTurn, .focusable,
  ]

  /// Details of markup, which refine how an element is described and are never a reason to stop at it.
  package static let details: States = States(State.allCases).subtracting(changing.union(lasting).union(silent))
}

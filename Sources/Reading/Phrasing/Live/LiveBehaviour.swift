import UITree

/// How a reader treats live regions. The defaults are what ARIA asks for.
struct LiveBehaviour {
  enum NamePlace {
    case nowhere, before, after, inPlaceOfText
  }

  enum Removals {
    case unsaid, said, saidAsRemoved
  }

  /// Where the name of an alert or a status goes.
  var name = NamePlace.nowhere
  var nameOfLog = NamePlace.nowhere
  /// Whether text that is added to a line has all of the line said. By default only an app's label is said whole.
  var saysWholeLine: Bool?
  /// Whether a block that is added to an atomic region is said alone.
  var saysNewBlockAlone = false
  var heedsRelevance = true
  /// Which values of `aria-relevant` cover text that replaces other text.
  var replacement: Relevances = [.text]
  var removals = Removals.said
  /// Whether all that changes in a region at one time is one utterance, with the text that was replaced among its
  /// removals.
  var speaksByRegion = false
  /// Whether an alert that has just appeared is called one.
  var namesNewAlerts = false
}

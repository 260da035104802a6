import POSIX
import ScreenReader
import TreeFormats

/// Follows a live source, such as a browser or a desktop app. It may block, and throws only when the source has gone.
package protocol Listener: AnyObject {
  /// Serves the source until there is something to tell, or `waker` is readable.
  func listen(until waker: Descriptor) throws -> EventBatch
  func catchUp(_ depth: Depth, findsPointed: Bool) throws -> EventBatch
  func perform(_ action: Action) throws
  func goBack() throws
  func screenshotOfView() -> PageScreenshot?
  /// Otherwise utter's own browser dismisses each dialog that is not answered at once.
  func leaveDialogsToListener()
  /// The screen reader has been given a screen from elsewhere.
  func noteOtherScreen()
}

/// How far to go in catching up with a source.
package enum Depth: Comparable, Sendable {
  /// What the source has reported so far. If that is nothing, the source is not asked.
  case reports
  /// All that the source has done so far.
  case changes
  /// That, and a screen that is fit to be walked.
  case screen
  /// That, and a warning if one of the page's requests is open or has failed.
  case readiness
  /// That, and a fresh reading of the whole screen, for a verdict.
  case whole
}

import UITree

/// A browser's screenshot of a page.
package struct PageScreenshot: Sendable {
  package let base64JPEG: String
  /// The part of the page that it shows.
  package let frame: Frame

  package init(base64JPEG: String, frame: Frame) { (self.base64JPEG, self.frame) = (base64JPEG, frame) }
}

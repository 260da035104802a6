import Documents
import Listening
import Navigation
import TreeFormats
import UITree

extension Tab {
  /// The last that was pointed at in any frame, or `nil` if that has left the page.
  func pointedElement() throws -> PointedElement? {
    let answers = try worldsByFrame.map { (frame: $0, values: try values(of: ask("utter.pointed()", in: $1))) }
    let time = { (values: [JSON?]) in values.first??["time"]?.double ?? 0 }
    guard let (frame, values) = answers.max(by: { time($0.values) < time($1.values) }),
      let depth = values.first??["ancestors"]?.integer
    else { return nil }
    let nodes = values.dropFirst().compactMap { $0?.domNode }.map {
      ElementKey(frame: number(ofFrame: frame), node: $0).identity
    }
    return PointedElement(contents: Array(nodes.dropFirst(depth)), ancestors: Array(nodes.prefix(depth)))
  }
}

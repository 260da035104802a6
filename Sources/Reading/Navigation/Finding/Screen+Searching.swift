import SpokenText
import Support
import UITree

extension Screen {
  /// The next stop, or the one before, whose label or value holds a text, without regard to case or accents. It goes
  /// round at the end, and last of all tries `start` itself. Private text is never found.
  package func stop(holding text: String, from start: Int?, isForward: Bool) -> Int? {
    let here = start ?? (isForward ? stops.count - 1 : 0)
    let sought = text.withoutCaseOrAccents
    let distances = stops.indices.lazy.map { $0 + 1 }
    return distances.map { (here + (isForward ? $0 : stops.count - $0)) % stops.count }.first { stop in
      let node = stops[stop].node
      return [node.label, node.value, node.placeholder].contains { own in
        guard let own, !own.isPrivate else { return false }
        return own.shown.withoutCaseOrAccents.contains(sought)
      }
    }
  }
}

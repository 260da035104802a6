import Documents
import Phrasing
import ScreenReader
import TreeFormats
import UITree

/// The elements that snapshots leave out, with all that is inside them.
package struct Ignored: Sendable {
  package var ids: Set<String> = []
  package var labels: Set<String> = []

  package init() {}

  var isEmpty: Bool { ids.isEmpty && labels.isEmpty }

  func hiding(in tree: Tree) -> Tree {
    var tree = tree
    tree.root.changeEachNode { node in
      if node.id.map(ids.contains) == true || node.label.map({ labels.contains($0.plain) }) == true {
        node.isHidden = true
      }
    }
    return tree
  }
}

/// Renders a screen or a flow as a snapshot.
package struct Transcriber: Sendable {
  package private(set) var options: ScreenReader.Options
  package let dumpOptions: DumpOptions
  private let ignored: Ignored
  /// All of the user's that bear on a snapshot.
  private let patterns: [Pattern]

  package init(
    options: ScreenReader.Options, dumpOptions: DumpOptions, mask: Mask, ignored: Ignored, patterns: [Pattern]
  ) {
    self.options = options
    self.options.composer.mask = mask
    self.dumpOptions = dumpOptions
    self.ignored = ignored
    self.patterns = patterns
  }

  /// A flow with an event that is refused has no snapshot: the refusal is thrown. Nor has anything once a pattern has
  /// been given up, since another machine might have had the time for it.
  package func snapshot(of input: Input, isPaced: Bool = false) throws -> Snapshot {
    let snapshot = try render(input, isPaced: isPaced)
    if let fault = patterns.lazy.compactMap(\.fault).first { throw fault }
    return snapshot
  }

  private func render(_ input: Input, isPaced: Bool) throws -> Snapshot {
    switch input {
    case .screen(let dump):
      let screen = ignored.isEmpty ? dump.screen : Screen(ignored.hiding(in: dump.tree))
      let title = screen.title.map { Snapshot.Line(options.composer.utterance($0), kind: .title) }
      let stops = options.composer.describe(Array(screen.stops.indices), in: screen)
      return Snapshot([title].compactMap(\.self) + stops.map { Snapshot.Line($0.utterance, hint: $0.hint) })
    case .flow(let script):
      let replay = Replay(requests(in: script), options: options, isPaced: isPaced)
      if let refusal = replay.refusals.first { throw refusal }
      return Snapshot(replay.outcomes.map { Snapshot.Line($0.report) })
    }
  }

  /// The script's requests without the ignored elements, and without the events that are about them.
  private func requests(in script: Script) -> [Request] {
    var (whole, kept) = (Screen(), Screen())
    return script.requests(options: dumpOptions).compactMap { request in
      var request = request
      guard !ignored.isEmpty, case .success(let original) = request.event else { return request }
      let event = original.replacing(tree: ignored.hiding)
      (whole, kept) = (original.dump?.screen ?? whole, event.dump?.screen ?? kept)
      request.event = .success(event)
      if case .focusNode(let dump) = event, dump.screen.stops.isEmpty { return nil }
      guard let target = event.target, (try? kept.resolve(target)) == nil, (try? whole.resolve(target)) != nil else {
        return request
      }
      switch event {
      case .screenChanged(let dump, let title, _):
        request.event = .success(.screenChanged(dump, title: title, target: nil))
      case .layoutChanged(let dump, let text, _):
        request.event = .success(.layoutChanged(dump, text: text, target: nil))
      default: return nil
      }
      return request
    }
  }
}

import Phrasing
import Replay
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree
import Wire

/// The elements that snapshots leave out, with all that is inside them.
package struct Ignored: Sendable {
  package var ids: Set<String> = []
  package var labels: Set<String> = []

  package init() {}

  var isEmpty: Bool { ids.isEmpty && labels.isEmpty }

  func hiding(in tree: Tree) -> Tree {
    let keys = Set(labels.map { RichText($0).key })
    return tree.changingRoot { root in
      root.changeEachNode { node in
        if node.id.map(ids.contains) == true || node.label.map({ keys.contains($0.key) }) == true {
          node.isHidden = true
        }
      }
    }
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
      let stops = options.composer.describe(Array(screen.stops.indices), in: screen) { description, _ in
        Snapshot.Line(description.utterance, hint: description.hint)
      }
      return Snapshot([title].compactMap(\.self) + stops)
    case .flow(let script):
      let replay = Replay(lines(in: script), options: options, isPaced: isPaced)
      if let refusal = replay.refusals.first { throw refusal }
      return Snapshot(replay.outcomes.map { Snapshot.Line($0.report) })
    }
  }

  /// The script's lines without the ignored elements, and without the events that are about them.
  private func lines(in script: Script) -> some Sequence<EventLine> {
    var (whole, kept) = (Screen(), Screen())
    var lines = script.lines(options: dumpOptions).makeIterator()
    return AnyIterator {
      while var line = lines.next() {
        guard !ignored.isEmpty, let original = line.request.validEvent else { return line }
        let event = original.changingTree(ignored.hiding)
        (whole, kept) = (original.screen ?? whole, event.screen ?? kept)
        let isAimedAtIgnored = event.target.map { kept.find($0) == nil && whole.find($0) != nil } ?? false
        guard let left = isAimedAtIgnored ? event.withoutTarget : event, !left.focusesNothing else { continue }
        line.request.event = .success(left)
        return line
      }
      return nil
    }
  }
}

extension Event {
  /// `nil` if that leaves nothing of it.
  fileprivate var withoutTarget: Event? {
    switch self {
    case .screenChanged(let screen, let title, _): .screenChanged(screen, title: title, target: nil)
    case .layoutChanged(let screen, let text, _): .layoutChanged(screen, text: text, target: nil)
    default: nil
    }
  }

  fileprivate var focusesNothing: Bool {
    if case .focusNode(let screen) = self { screen.stops.isEmpty } else { false }
  }
}

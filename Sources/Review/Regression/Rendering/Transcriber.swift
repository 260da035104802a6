import Phrasing
import Replay
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree
import Wire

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

  /// What is heard of a screen, and its snapshot. The work is done once, unless the settings make them differ.
  package func transcribe(_ dump: Dump) throws -> (heard: [Passage], snapshot: Snapshot) {
    let screen = dump.screen
    let heard = unmaskedOptions.composer.inFirstStyle.read(screen)
    guard storesWhatIsHeard else { return (heard, try snapshot(of: .screen(dump))) }
    return (heard, try snapshot(of: screen, heard.map(Snapshot.Line.init)))
  }

  /// The same for a flow.
  package func transcribe(_ script: Script) throws -> (heard: Replay, snapshot: Snapshot) {
    let heard = Replay(script.lines(options: dumpOptions), options: unmaskedOptions)
    return (heard, try storesWhatIsHeard ? snapshot(of: nil, lines(of: heard)) : snapshot(of: .flow(script)))
  }

  package func snapshot(of input: Input, isPaced: Bool = false) throws -> Snapshot {
    switch input {
    case .screen(let dump):
      let screen = ignored.isEmpty ? dump.screen : Screen(ignored.hiding(in: dump.tree))
      return try snapshot(of: screen, storingComposer.read(screen) { Snapshot.Line($0) })
    case .flow(let script):
      let all = try storingComposer.eachStyle.flatMap { composer, style in
        var options = options
        options.composer = composer
        return try lines(of: Replay(lines(in: script), options: options, isPaced: isPaced), in: style)
      }
      return try snapshot(of: nil, all)
    }
  }

  private var storesWhatIsHeard: Bool {
    options.composer.mask.isEmpty && ignored.isEmpty && options.composer.styles.count <= 1
  }

  /// A snapshot does not depend on the order in which its styles were listed.
  private var storingComposer: Composer {
    var composer = options.composer
    composer.styles = Style.allCases.filter(composer.styles.contains)
    return composer
  }

  private var unmaskedOptions: ScreenReader.Options {
    var unmasked = options
    unmasked.composer.mask = Mask()
    return unmasked
  }

  /// A flow with an event that is refused has no snapshot: the refusal is thrown.
  private func lines(of replay: Replay, in style: Style? = nil) throws -> [Snapshot.Line] {
    if let refusal = replay.refusals.first { throw refusal }
    return replay.outcomes.map { Snapshot.Line($0.report, in: style) }
  }

  /// There is none once a pattern has been given up, since another machine might have had the time for it.
  private func snapshot(of screen: Screen?, _ lines: [Snapshot.Line]) throws -> Snapshot {
    let heading = screen?.title.map { [Snapshot.Line(title: options.composer.utterance($0))] } ?? []
    let snapshot = Snapshot(heading + lines, by: options.composer, of: screen)
    if let fault = patterns.lazy.compactMap(\.fault).first { throw fault }
    return snapshot
  }

  /// The script's lines without the ignored elements, and without the events that are about them.
  private func lines(in script: Script) -> some Sequence<EventLine> {
    var (whole, kept) = (Screen.empty, Screen.empty)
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

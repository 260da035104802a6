import Navigation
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
  /// What one capture, or a flow, gives to a snapshot.
  private struct Part {
    let lines: [Snapshot.Line]
    let screen: Screen?
    let warnings: [Diagnostic]
    var hasSecureField = false
  }

  package private(set) var options: ScreenReader.Options
  package let dumpOptions: DumpOptions
  /// All the user's patterns that bear on a snapshot.
  private let patterns: [Pattern]

  package init(options: ScreenReader.Options, dumpOptions: DumpOptions, mask: Mask, patterns: [Pattern]) {
    self.options = options
    self.options.composer.mask = mask
    self.dumpOptions = dumpOptions
    self.patterns = patterns
  }

  /// What is heard of the last of a file's captures, and the snapshot of them all. The work is done once, unless the
  /// settings make the two differ.
  package func transcribe(_ dumps: [Dump]) throws -> (heard: [Passage], snapshot: Snapshot) {
    let screen = dumps.last?.screen ?? .empty
    let heard = unmaskedOptions.composer.inFirstStyle.read(screen)
    guard storesWhatIsHeard, dumps.count == 1 else { return (heard, try snapshot(of: dumps.map(Input.screen))) }
    return (heard, snapshot(of: [part(with: heard.map { Snapshot.Line($0, on: screen) }, on: screen, of: dumps[0])]))
  }

  /// The same for a flow.
  package func transcribe(_ script: Script) throws -> (heard: Replay, snapshot: Snapshot) {
    let (heard, part) = try play(script.lines(options: dumpOptions), of: script, with: unmaskedOptions)
    return (heard, storesWhatIsHeard ? snapshot(of: [part]) : try snapshot(of: [.flow(script)]))
  }

  /// The snapshot of all that one file holds.
  package func snapshot(of inputs: [Input], isPaced: Bool = false) throws -> Snapshot {
    snapshot(of: try inputs.map { try part(for: $0, isPaced: isPaced) })
  }

  private func part(for input: Input, isPaced: Bool) throws -> Part {
    switch input {
    case .screen(let dump):
      let screen = ignored.isEmpty ? dump.screen : Screen(dump.tree, ignoring: ignored)
      return part(with: storingComposer.read(screen) { Snapshot.Line($0, on: screen) }, on: screen, of: dump)
    case .flow(let script):
      let parts = try storingComposer.eachStyle.map { composer, style in
        var options = options
        options.composer = composer
        return try play(lines(in: script), of: script, with: options, in: style, isPaced: isPaced).part
      }
      return Part(
        lines: parts.flatMap(\.lines), screen: nil, warnings: parts.first?.warnings ?? [],
        hasSecureField: parts.contains(where: \.hasSecureField))
    }
  }

  private func part(with linesOfStops: [Snapshot.Line], on screen: Screen, of dump: Dump) -> Part {
    // Nobody hears the order of a catalogue's strings, and tools change it.
    var lines = dump.isCatalogue ? linesOfStops.sorted { ($0.key ?? "") < ($1.key ?? "") } : linesOfStops
    lines.addRotorItems(on: screen, by: options.composer)
    return Part(lines: titleLines(of: screen) + lines, screen: screen, warnings: dump.warnings)
  }

  private var ignored: Ignored { dumpOptions.ignored }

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
  private func play(
    _ lines: some Sequence<EventLine>, of script: Script, with options: ScreenReader.Options, in style: Style? = nil,
    isPaced: Bool = false
  ) throws -> (replay: Replay, part: Part) {
    var hasSecureField = false
    let replay = Replay(lines, options: options, isPaced: isPaced) { step in
      hasSecureField = hasSecureField || step.after.mayTypeSecurely
    }
    if let refusal = replay.refusals.first { throw refusal }
    let lines = replay.outcomes.map { report, _ in
      var line = Snapshot.Line(report, in: style)
      line.mayBeSecure = hasSecureField && [.focus, .value].contains(report.kind)
      return line
    }
    let warnings = script.warnings + replay.warnings
    return (replay, Part(lines: lines, screen: nil, warnings: warnings, hasSecureField: hasSecureField))
  }

  private func titleLines(of screen: Screen) -> [Snapshot.Line] {
    screen.title.map { [Snapshot.Line(title: options.composer.utterance($0))] } ?? []
  }

  private func snapshot(of parts: [Part]) -> Snapshot {
    let lines = parts.enumerated().flatMap { index, part in
      (parts.count > 1 ? [Snapshot.Line(startOfCapture: index + 1)] : []) + part.lines
    }
    // Another machine might have had the time for a pattern that was given up here.
    let warnings = parts.flatMap(\.warnings) + patterns.compactMap(\.fault)
    return Snapshot(
      lines, by: options.composer, of: parts.count == 1 ? parts[0].screen : nil, warnings: warnings,
      hasSecureField: parts.contains(where: \.hasSecureField))
  }

  /// The script's lines without the ignored elements, and without the events that are about them.
  private func lines(in script: Script) -> some Sequence<EventLine> {
    var (whole, kept) = (Screen.empty, Screen.empty)
    var lines = script.lines(options: dumpOptions).makeIterator()
    return AnyIterator {
      while var line = lines.next() {
        guard !ignored.isEmpty, let original = line.request.validEvent else { return line }
        let event = original.ignoring(ignored)
        (whole, kept) = (original.screen ?? whole, event.screen ?? kept)
        if case .update(let update) = event {
          (whole, kept) = ((try? whole.applying(update.tree)) ?? whole, (try? kept.applying(update.tree)) ?? kept)
        }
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
  /// `nil` for an event that means nothing without its target.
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

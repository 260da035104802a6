import Navigation
import Phrasing
import Regression
import Replay
import ScreenReader
import Support
import TreeFormats
import UITree
import Wire

/// Finds what a listener would stumble over, as far as a tree or a flow shows it.
package struct Auditor: Sendable {
  package static let rules: [any AuditRule] = [
    MissingLabel(), GenericLabel(), AssetName(), RoleInLabel(), VagueLabel(), GestureInLabel(), LongLabel(),
    GlyphLabel(), DuplicateLabel(), HintRepeatsLabel(), PlaceholderOnly(), AdjustableWithoutValue(), CodeReadAsAmount(),
    LabelHidesText(), BrokenPlaceholder(), BrokenReference(), ErrorWithoutMessage(), UnnamedDialog(), HiddenControl(),
    UnlabelledImage(), SwallowedControls(), SmallTarget(), UntitledScreen(),
    TooManySwipes(), OrderFightsLayout(), EmptyHeading(), SkippedHeadingLevel(), FocusableWithoutRole(),
    NamesBeforeValues(), SwallowedText(),
    LostAnnouncement(), StrandedFocus(), DialogWithoutFocus(), ReachableBackground(), FocusNotRestored(), FocusReset(),
    KeyboardTrap(), DuplicateTitle(), UnannouncedScreen(), UnannouncedState(), SilentChange(), SilencedAlert(),
    LateLiveRegion(),
  ]

  package let dumpOptions: DumpOptions
  private let options: ScreenReader.Options
  private let words: AuditWords
  private let severities: [String: Severity]
  /// For the texts by which a baseline knows a finding again.
  private let mask: Mask
  /// The lexicon's patterns. Some rules go by the words that are spoken.
  private let patterns: [Pattern]

  package init(
    options: ScreenReader.Options, dumpOptions: DumpOptions, words: AuditWords, severities: [String: Severity],
    mask: Mask, patterns: [Pattern]
  ) {
    self.options = options
    self.dumpOptions = dumpOptions
    self.words = words
    self.severities = severities
    self.mask = mask
    self.patterns = patterns
  }

  package func severity(of rule: any AuditRule) -> Severity { severities[rule.name] ?? rule.severity }

  /// With an omission among the warnings, the findings are not all that there may be.
  package func audit(_ input: Input) throws -> (findings: [Finding], warnings: [Diagnostic]) {
    let (findings, ofEvents) =
      switch input {
      case .screen(let dump): (findings(on: dump.screen, isWholeScreen: !dump.isCatalogue), [Diagnostic]())
      case .flow(let script): try audit(script)
      }
    return (findings, input.warnings + ofEvents + patterns.compactMap(\.fault))
  }

  /// In reading order. A lone element is judged without the rules that are about whole screens.
  package func findings(on screen: Screen, isWholeScreen: Bool = true) -> [Finding] {
    let context = AuditContext(screen: screen, composer: options.composer, words: words)
    // A frame that has failed shows the browser's own page.
    let isInAuthorsContent = { (fault: Fault) in
      fault.stop.map { screen.source(of: screen.stops[$0]).lineage.allSatisfy { $0.node.unread != .frameFailed } }
        ?? true
    }
    let all = enabledRules.flatMap { rule in
      rule.faults(onScreenOf: context, isWhole: isWholeScreen).filter(isInAuthorsContent).map { fault in
        var fault = fault
        if let stop = fault.stop {
          let node = screen.stops[stop].node
          fault.id = node.id
          fault.selector = node.origin.selector
          fault.element = ElementFingerprint(of: stop, on: screen)
          // A page's lines are those of the browser's reply.
          fault.line = fault.selector == nil ? node.origin.line : nil
          fault.heard = options.composer.describe(alone: stop, in: screen).utterance.text
        }
        return finding(fault, by: rule)
      }
    }
    // Findings without a stop come first.
    let ordered = all.oneForEachCause(at: \.stop).sorted { ($0.stop ?? .min) < ($1.stop ?? .min) }
    // Each of a catalogue's strings is mended by itself.
    return isWholeScreen ? ordered.mergingRepeats : ordered
  }

  /// The flow's own faults, and those of the screens that it shows, each of which is given once.
  private func audit(_ script: Script) throws -> ([Finding], [Diagnostic]) {
    var rules = Self.rules.compactMap { $0 as? any FlowRule }
    var onScreens: [Finding] = []
    var seen: Set<Finding.Identity> = []
    let flow = Replay(
      script.lines(options: dumpOptions), options: options,
      observe: { step in
        for index in rules.indices { rules[index].observe(step) }
        let found = self.findings(onScreenOf: step)
        for var finding in found where !seen.contains(finding.identity) {
          finding.line = step.line
          onScreens.append(finding)
        }
        seen.formUnion(found.map(\.identity))
      })
    let overTime = rules.flatMap { rule in rule.faults(in: flow).map { finding($0, by: rule) } }

    // An event for an element that is gone is a finding. Any other refusal means that the script is broken.
    let stranded = Set(overTime.filter { $0.rule == StrandedFocus().name }.map(\.line))
    if let refusal = flow.refusals.first(where: { !stranded.contains($0.line) }) { throw refusal }
    let findings = (overTime.filter { $0.severity != .off } + onScreens).oneForEachCause {
      $0.cause == .change ? $0.line : nil
    }
    return (findings.sorted { ($0.line ?? 0) < ($1.line ?? 0) }, flow.warnings)
  }

  private func findings(onScreenOf step: Replay.Transition) -> [Finding] {
    if case .focusNode(let screen) = step.event { return findings(on: screen, isWholeScreen: false) }
    guard step.changesTree else { return [] }
    let found = step.newScreen.map { findings(on: $0) } ?? []
    return step.event?.needsOwnTitle == true ? found : found.filter { $0.rule != UntitledScreen().name }
  }

  private var enabledRules: [any AuditRule] { Self.rules.filter { severity(of: $0) != .off } }

  private func finding(_ fault: Fault, by rule: any AuditRule) -> Finding {
    // A user who sets a rule's severity means it for all its findings.
    let isLowered = !fault.isSure && severities[rule.name] == nil
    let lowered: Severity = rule.severity == .error ? .warning : .note
    return Finding(
      rule: rule.name, severity: isLowered ? lowered : severity(of: rule), id: fault.id, selector: fault.selector,
      heard: fault.heard, element: fault.element,
      text: fault.text.map { mask.lastingWords(of: $0, verbalizer: options.composer.verbalizer) }, advice: fault.advice,
      stop: fault.stop,
      cause: rule.cause,
      line: fault.line)
  }
}

extension Event {
  /// A refresh is no new screen, and an event can bring the title itself.
  fileprivate var needsOwnTitle: Bool { if case .screenChanged(_, title: nil, _) = self { true } else { false } }
}

extension Finding {
  /// What makes a finding the same on a later screen. An element of a page is the same whatever its value.
  fileprivate enum Identity: Hashable {
    case element(selector: String, rule: String)
    case words(rule: String, id: String?, heard: String?)
  }

  fileprivate var identity: Identity {
    selector.map { .element(selector: $0, rule: rule) } ?? .words(rule: rule, id: lastingID, heard: heard)
  }
}

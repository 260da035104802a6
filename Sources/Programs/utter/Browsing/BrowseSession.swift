import Attach
import LiveReader
import Navigation
import POSIX
import Phrasing
import ScreenReader
import SpokenText
import Support
import UITree
import Voicing

/// Turns keys into a screen reader's events, and prints a caption for each utterance.
final class BrowseSession {
  /// What the keys are taken for.
  private enum Keys {
    case swipes
    /// Every key goes to a field, in a style that otherwise goes by swipes.
    case typing
    /// A desktop reader's own keys. A terminal cannot hold Insert down, so it is pressed first.
    case reader(isAfterInsert: Bool)
  }

  private static let client: ClientID = 0
  private static let keyToQuit = Keystroke(typing: "d", with: [.control])
  private static let keyToGoBack = Keystroke(.left, with: [.alt])

  let reader: LiveReader
  /// Set for a live page. Events go through the bridge, so that they meet the page as it is. A bridge that is replaced
  /// never answers its events, so nothing may go on waiting for them.
  var bridge: Bridge? { didSet { (waitingKeys, unansweredCount, afterAnswers) = ([], 0, nil) } }
  var customRotors: [String] = [] { didSet { if !rotors.contains(rotor) { rotor = .element } } }

  private(set) var hasQuit = false

  private let loop: EventLoop
  private var keys: Keys
  /// The first key is being carried out. The rest wait, since what they do can depend on the page's response to it.
  private var waitingKeys: [Keystroke] = []
  private var unansweredCount = 0
  private var afterAnswers: (() -> Void)?
  private var rotor = Rotor.standard(.heading)
  private var rate: Int
  private var searchLine: SearchLine?
  private var lastSearch = ""
  private var requestCount = 0
  /// What to say if the last key's jump finds nothing.
  private var wordsAtBoundary: String?
  /// The number of the request that waits for the page's answer to Enter, as long as there has been none.
  private var silentActivation: Int?

  init(reader: LiveReader, on loop: EventLoop) {
    self.loop = loop
    self.reader = reader
    rate = reader.options.voice.rate
    keys = reader.options.composer.readsText(on: nil) ? .reader(isAfterInsert: false) : .swipes
    reader.onReply = { [weak self] in self?.show($0, to: $1) }
    reader.warmUp(for: [reader.options.composer.verbalizer.defaultLanguage])
  }

  var advice: String {
    guard case .reader = keys else { return "arrows move, ? lists the keys, q quits" }
    return "the keys are \(style.spokenName)'s, F1 lists them, Control-D quits"
  }

  func press(_ key: Keystroke) {
    guard key != Self.keyToQuit else {
      hasQuit = true
      return
    }
    waitingKeys.append(key)
    if waitingKeys.count == 1 { takeNextKey() }
  }

  private var style: Style { reader.options.composer.style(on: nil) }

  private func takeNextKey() {
    guard let key = waitingKeys.first, !hasQuit else { return }
    let take = { [weak self] (cursor: Cursor) in
      guard let self else { return }
      (wordsAtBoundary, silentActivation) = (nil, nil)
      switch keys {
      case .swipes: swipe(by: key, at: cursor)
      case .typing: type(key)
      case .reader(let isAfterInsert): pass(isAfterInsert ? key.adding([.insert]) : key, in: cursor.browseState.mode)
      }
      afterAnswers = { [weak self] in
        self?.waitingKeys = Array(self?.waitingKeys.dropFirst() ?? [])
        self?.takeNextKey()
      }
      goOnIfAnswered()
    }
    guard let bridge else { return reader.inspect(\.self, then: take) }
    bridge.catchUp { [reader] in reader.inspect(\.self, then: take) }
  }

  private func goOnIfAnswered() {
    if unansweredCount == 0, let work = afterAnswers.take() { loop.afterTurn(work) }
  }

  private func pass(_ key: Keystroke, in mode: Mode) {
    keys = .reader(isAfterInsert: key == Keystroke(.insert))
    let isUnboundQuestionMark = key.typed == "?" && mode == .browse && style.keys.map.command(for: key, in: mode) == nil
    if key == Keystroke(.f1) || isUnboundQuestionMark {
      list(
        style.keys.map.listing + [
          "Insert: press it first, and then the key that goes with it", "\(Self.keyToGoBack): go back",
          "F1: these keys", "Control+d: quit",
        ])
    } else if key == Self.keyToGoBack {
      goBack()
    } else if key.name != .insert {
      submit(.key(key, isLive: false))
    }
  }

  /// Tab and Enter go to the page too, and then end the typing.
  private func type(_ key: Keystroke) {
    guard [.escape, .tab, .enter].contains(key.name) else { return submit(.key(key, isLive: false)) }
    keys = .swipes
    let end = Event.set(Adjustment(mode: .browse))
    guard key.name == .escape else { return submit(.key(key, isLive: false)) { [weak self] in self?.submit(end) } }
    submit(end)
    announce("Typing ended")
  }

  private func list(_ lines: [String]) {
    submit(.stop(key: nil))
    Console.print(lines: lines)
  }

  private func goBack() { if let bridge { bridge.goBack() } else { announce("Only a live page can go back") } }

  private func swipe(by key: Keystroke, at cursor: Cursor) {
    if let outcome = searchLine?.press(key) { return followSearchLine(to: outcome) }
    switch BrowseAction(key) {
    case .move(let movement): submit(.move(movement, by: .element))
    case .moveByRotor(let movement): submit(.move(movement, by: rotor))
    case .jump(let movement, let kind):
      wordsAtBoundary = "No \(movement.name) \(kind.noun)"
      submit(.move(movement, by: .standard(kind)))
    case .turnRotor(let step): turnRotor(by: step)
    case .search:
      searchLine = SearchLine()
      announce("Search")
    case .searchAgain(let movement): search(movement)
    case .changeRate(let step): changeRate(by: step)
    case .activate: activate(cursor.node)
    case .goBack: goBack()
    case .readAll: submit(.readAll)
    case .repeat: submit(.repeat)
    case .stop: submit(.stop(key: nil))
    case .help: list(BrowseAction.helpLines)
    case .quit: hasQuit = true
    case nil: announce("That key does nothing. Press question mark for the keys")
    }
  }

  func close() {
    bridge?.close()
    reader.shutDown()
  }

  func submit(_ event: Event, then completion: @escaping () -> Void = {}) {
    requestCount += 1
    let submission = Submission(Request(event))
    let id = RequestID(client: Self.client, number: requestCount)
    unansweredCount += 1
    (bridge?.submit ?? reader.submit)(submission, id) { [weak self] in
      completion()
      self?.unansweredCount -= 1
      self?.goOnIfAnswered()
    }
  }

  /// A target counts stops from 1.
  func focus(onStop index: Int) { submit(.focus(.stop(index + 1))) }

  /// These messages are in English, whatever the screen is in.
  func announce(_ text: String) {
    submit(.stop(key: nil))
    submit(.announcement(Event.Announcement(text: RichText(text), language: "en")))
  }

  /// A request for the status has a live page catch up first.
  func inspect<Result: Sendable>(_ look: @escaping @Sendable (Cursor) -> Result, then use: @escaping (Result) -> Void) {
    submit(.status) { [reader] in reader.inspect(look, then: use) }
  }

  private var rotors: [Rotor] { Rotor.Standard.allCases.map(Rotor.standard) + customRotors.map(Rotor.named) }

  private func activate(_ element: Node?) {
    guard bridge != nil else { return announce("Only a live page can be activated") }
    guard element?.takesText != true else {
      keys = .typing
      submit(.activate(nil))
      submit(.set(Adjustment(mode: .focus)))
      return announce("Typing. Escape ends it")
    }
    submit(.activate(nil)) { [weak self] in
      guard let self else { return }
      submit(.wait)
      silentActivation = requestCount
    }
  }

  private func turnRotor(by step: Int) {
    let rotors = rotors
    rotor = rotors[((rotors.firstIndex(of: rotor) ?? 0) + step + rotors.count) % rotors.count]
    announce("Rotor: \(rotor.name)")
  }

  private func changeRate(by step: Int) {
    rate = Voice.rates.clamp(rate + step)
    submit(.set(Adjustment(rate: .exactly(rate))))
    announce("\(rate) words a minute")
  }

  private func followSearchLine(to outcome: SearchLine.Outcome) {
    switch outcome {
    case .typing: return
    case .cancelled:
      searchLine = nil
      announce("Search cancelled")
    case .entered(let text):
      searchLine = nil
      if !text.isEmpty { lastSearch = text }
      search(.next)
    }
  }

  private func search(_ movement: Movement) {
    let text = lastSearch
    guard !text.isEmpty else { return announce("Nothing to search for. Press slash first") }
    inspect {
      $0.screen.stop(holding: text, from: $0.stop, isForward: movement.isForward)
    } then: { [weak self] found in
      if let found { self?.focus(onStop: found) } else { self?.announce("Not found: \(text)") }
    }
  }

  /// A caption would break into the line of a search.
  private func show(_ reply: Reply, to recipient: Recipient) {
    guard searchLine == nil else { return }
    switch reply {
    case .utterance(let report) where report.stage == .started:
      silentActivation = nil
      Console.print(((report.kind == .hint ? "  " : "") + report.text).terminalSafe)
    case .tone(.boundary):
      if let words = wordsAtBoundary.take() {
        loop.afterTurn { self.announce(words) }
      } else {
        Console.print(Tone.boundary.caption)
      }
    case .tone(let tone) where tone == .focusMode || tone == .browseMode: Console.print(tone.caption)
    case .done:
      guard case .request(let id) = recipient, id.client == Self.client, id.number == silentActivation else { return }
      loop.afterTurn { self.announce("The page said nothing") }
    case .accepted(let warnings, _): warnings.map(\.replyMessage).forEach(Console.complain)
    case .error(let message): Console.print(message.terminalSafe)
    default: break
    }
  }
}

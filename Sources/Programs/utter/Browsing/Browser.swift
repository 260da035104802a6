import Attach
import LiveReader
import Navigation
import POSIX
import ScreenReader
import SpokenText
import Support
import UITree
import Voicing

/// Turns keys into a screen reader's events, and prints a caption for each utterance.
final class Browser {
  private static let client: ClientID = 0

  let reader: LiveReader
  /// For a live page. Events then go through it, so that they meet the page as it is.
  var bridge: BrowserBridge?
  var customRotors: [String] = [] { didSet { if !rotors.contains(rotor) { rotor = .element } } }

  private let loop: EventLoop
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
    reader.onReply = { [weak self] in self?.show($0, to: $1) }
    reader.warmUp(for: [reader.options.composer.verbalizer.defaultLanguage])
  }

  /// Gives `false` for a key that quits.
  func press(_ key: Keyboard.Key) -> Bool {
    (wordsAtBoundary, silentActivation) = (nil, nil)
    if let outcome = searchLine?.press(key) {
      followSearchLine(to: outcome)
      return true
    }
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
    case .activate: activate()
    case .goBack: if let bridge { bridge.goBack() } else { announce("Only a live page can go back") }
    case .readAll: submit(.readAll)
    case .repeat: submit(.repeat)
    case .stop: submit(.stop(key: nil))
    case .help:
      submit(.stop(key: nil))
      Console.print(lines: BrowseAction.helpLines)
    case .quit: return false
    case nil: announce("That key does nothing. Press question mark for the keys")
    }
    return true
  }

  func close() {
    bridge?.close()
    reader.shutDown()
  }

  func submit(_ event: Event, then completion: @escaping () -> Void = {}) {
    requestCount += 1
    let submission = Submission(Request(event))
    let id = RequestID(client: Self.client, number: requestCount)
    if let bridge {
      bridge.submit(submission, as: id, then: completion)
    } else {
      reader.submit(submission, as: id, then: completion)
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

  private func activate() {
    guard bridge != nil else { return announce("Only a live page can be activated") }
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
        Console.print("(no more)")
      }
    case .done:
      guard case .request(let id) = recipient, id.client == Self.client, id.number == silentActivation else { return }
      loop.afterTurn { self.announce("The page said nothing") }
    case .accepted(let warnings, _): warnings.map(\.replyMessage).forEach(Console.complain)
    case .error(let message): Console.print(message.terminalSafe)
    default: break
    }
  }
}

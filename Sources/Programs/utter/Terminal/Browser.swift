import LiveReader
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree
import Wire

/// Turns keys into a screen reader's events, and prints a caption for each utterance.
final class Browser {
  private static let rateStep = 25
  private static let controlD: Character = "\u{4}"
  private static let keys = [
    "left, right: the previous or the next element", "home, end: the first or the last element",
    "r, R: choose the next or the previous rotor", "up, down: move by the rotor", "a: read all from here",
    "space: repeat", "s, escape: stop", "+, -: faster, slower", "?: these keys", "q: quit",
  ]

  let reader: LiveReader
  private var rotor = Rotor.standard(.heading)
  private var customRotors: [String] = []
  private var rate: Int
  private var requestCount = 0

  init(reader: LiveReader) {
    self.reader = reader
    rate = reader.options.voice.rate
    reader.onReply = { reply, _ in Console.print(lines: Self.caption(for: reply).map { [$0.terminalSafe] } ?? []) }
  }

  func open(_ dump: Dump) {
    reader.warmUp(for: [reader.options.composer.verbalizer.defaultLanguage])
    customRotors = dump.screen.customRotors
    submit(.screenChanged(dump.screen, title: nil, target: nil))
  }

  /// A file that is broken leaves the last good screen in place.
  func reload(_ result: Result<Dump, any Error>) {
    switch result {
    case .success(let dump):
      submit(.tree(dump.screen))
      customRotors = dump.screen.customRotors
      if !rotors.contains(rotor) { rotor = .element }
      submit(.repeat)
    case .failure(let fault):
      Console.complain("\(fault)")
      announce("The file cannot be read")
    }
  }

  /// Gives `false` for a key that quits.
  func press(_ key: Keyboard.Key) -> Bool {
    switch key {
    case .left: submit(.move(.previous, by: .element))
    case .right: submit(.move(.next, by: .element))
    case .home: submit(.move(.first, by: .element))
    case .end: submit(.move(.last, by: .element))
    case .up: submit(.move(.previous, by: rotor))
    case .down: submit(.move(.next, by: rotor))
    case .character("r"), .character("\t"): turnRotor(by: 1)
    case .character("R"): turnRotor(by: -1)
    case .character("a"): submit(.readAll)
    case .character(" "), .character("\n"): submit(.repeat)
    case .character("+"), .character("="): changeRate(by: Self.rateStep)
    case .character("-"): changeRate(by: -Self.rateStep)
    case .character("?"):
      submit(.stop(key: nil))
      Console.print(lines: Self.keys)
    case .character("q"), .character(Self.controlD): return false
    case .escape, .character: submit(.stop(key: nil))
    }
    return true
  }

  private var rotors: [Rotor] {
    Rotor.Standard.allCases.map(Rotor.standard) + customRotors.map(Rotor.custom)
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

  /// These messages are in English, whatever the screen is in.
  private func announce(_ text: String) {
    submit(.stop(key: nil))
    submit(.announcement(Event.Announcement(text: RichText(text), language: "en")))
  }

  private func submit(_ event: Event) {
    requestCount += 1
    reader.submit(Submission(Request(event)), as: RequestID(client: 0, number: requestCount))
  }

  private static func caption(for reply: Reply) -> String? {
    switch reply {
    case .utterance(let report) where report.stage == .started: report.kind == .hint ? "  \(report.text)" : report.text
    case .tone(.boundary): "(no more)"
    case .error(let message): message
    default: nil
    }
  }
}

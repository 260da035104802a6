import Navigation
import Phrasing
import Replay
import Scheduler
import ScreenReader
import Testing
import TreeFormats
import UITree

struct AutomaticPolicyTests {
  private func policy(style: Style? = nil, after events: Event...) throws -> Policy {
    var options = try options()
    options.composer.styles = style.map { [$0] } ?? []
    var interpreter = Interpreter(options)
    for event in events { _ = interpreter.respond(to: Request(event)) }
    return interpreter.policy
  }

  private func screen(_ platform: Platform?) -> Screen { Screen(Tree(Branch("Beds"), platform: platform)) }

  @Test func eachStyleBringsItsOwnPolicy() throws {
    let policies = try Style.allCases.map { try policy(style: $0, after: .tree(screen(.android))) }
    #expect(policies == [.patient, .nvda, .jaws, .voiceoverMac, .patient, .voiceover, .talkback])
  }

  @Test func withNoStyleThePolicyFollowsTheScreen() throws {
    #expect(try policy(after: .tree(screen(.web)), .focusNode(screen(nil))) == .patient)
    #expect(try policy(after: .tree(screen(.web)), .tree(screen(.android))) == .talkback)
    #expect(try policy(after: .tree(screen(.web)), .reset) == .voiceover)
  }

  @Test func aPagesAnnouncementOutlastsAMoveOfTheFocus() throws {
    let script = """
      {"type": "tree", "tree": {"platform": "web", "id": "a", "label": "Beds"}}
      {"type": "announcement", "text": "Sown"} {"type": "focus", "target": "a"}
      """
    #expect(try heard(script, isPaced: false) == ["Sown: never heard (focus)", "Beds", "Sown"])
  }

  @Test func anAlertGoesAheadOfAFloodAndNotOfAFewMessages() throws {
    func placeOfAlert(after count: Int) throws -> Int? {
      var listener = try Listener(policy: .patient)
      for row in 0..<count { listener.send(.announcement(.init("Row \(row)"), queues: true)) }
      listener.send(.announcement("Failed"))
      return try listener.soundedWords().firstIndex(of: "Failed")
    }
    #expect(try [placeOfAlert(after: 3), placeOfAlert(after: 1100)] == [3, 1])
  }
}

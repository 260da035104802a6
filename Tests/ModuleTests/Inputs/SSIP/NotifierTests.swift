import ScreenReader
import Testing

@testable import SSIP

struct NotifierTests {
  private var notifier = Notifier(client: 4)

  private mutating func follow(marks: [String] = [], kinds: [NotificationKind] = NotificationKind.allCases) {
    notifier.follow(ParsedMessage(id: 9, event: .wait, markNames: marks, notifications: Set(kinds)), as: 1, at: .zero)
  }

  private mutating func news(after milestones: Milestone..., at time: Duration = .seconds(1)) -> String {
    for milestone in milestones { notifier.note(milestone, of: 1) }
    return String(decoding: notifier.takeWhatIsDue(at: time), as: UTF8.self)
  }

  @Test mutating func aMessagesEndIsHeldBackUntilItsClientCanHaveReadItsID() {
    follow()
    #expect(news(after: .cancelled, at: .milliseconds(1)) == "" && notifier.deadline == .milliseconds(15))
    #expect(news(at: .milliseconds(15)) == "703-9\r\n703-4\r\n703 CANCELED\r\n" && !notifier.hasMoreToTell)
  }

  @Test mutating func eachMarkIsToldOnceAndCannotEndALine() {
    follow(marks: ["a", "b\r\n702 END", "c"], kinds: [.indexMarks])
    let mark = { (name: String) in "700-9\r\n700-4\r\n700-\(name)\r\n700 INDEX MARK\r\n" }
    #expect(news(after: .started, .marks(passed: 2), .marks(passed: 1)) == mark("a") + mark("b  702 END"))
    #expect(news(after: .finished) == mark("c") && notifier.size == 0)
  }
}

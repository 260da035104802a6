import ScreenReader
import Support
import Testing
import Wire

@testable import Daemon

struct SendScheduleTests {
  private var schedule = SendSchedule(isPaced: false)

  private mutating func add(_ script: String) { schedule.add(Script(text: Array(script.utf8), folder: ".").entries) }

  /// Sends all that is due, and gives the script's number for each line.
  private mutating func sendWhatIsDue(at milliseconds: Int) -> [Int] {
    guard case .send(let entry) = schedule.nextAction(at: .milliseconds(milliseconds)) else { return [] }
    schedule.noteSent(entry)
    return [entry.line] + sendWhatIsDue(at: milliseconds)
  }

  /// Gives the script's number for the line that the daemon calls `line`.
  @discardableResult
  private mutating func receive(_ reply: Reply, line: Int) -> Int? {
    schedule.noteReceived(ReceivedReply(ReplyLine(reply, to: ReplyAddress(line: line)))).line
  }

  @Test mutating func timeCountsFromTheEndOfTheLastWait() {
    add(
      """
      {"type": "repeat"}
      {"type": "wait"}
      {"type": "stop", "at": 200}
      """)
    #expect(sendWhatIsDue(at: 0) == [1, 2])
    receive(.done, line: 1)
    #expect(sendWhatIsDue(at: 900) == [])
    receive(.done, line: 2)
    #expect([1000, 1199, 1200].map { sendWhatIsDue(at: $0) } == [[], [], [3]])
  }

  @Test mutating func aWaitDuringAPauseEndsAtOnce() {
    add(
      """
      {"type": "pause"}
      {"type": "wait"}
      {"type": "resume"}
      """)
    #expect(sendWhatIsDue(at: 0) == [1, 2])
    receive(.accepted(warnings: [], isPaused: true), line: 2)
    #expect(sendWhatIsDue(at: 0) == [3])
  }

  @Test mutating func aReplyNamesTheScriptsOwnLine() {
    add("# A flow\n\n" + #"{"type": "stop"}"#)
    #expect(sendWhatIsDue(at: 0) == [3])
    #expect(receive(.done, line: 1) == 3)
    #expect(schedule.isFinished)
  }
}

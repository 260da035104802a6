import Listening
import POSIX
import Support

/// Waits until a page has had its say, so that a test can assert what was not said.
final class QuietWatch {
  private static let timeBetweenLooks: Duration = .milliseconds(25)

  private static let remedy = "give it a longer timeout, or if it never rests, a quiet of 0"

  private let bridge: Bridge
  private let loop: EventLoop
  private let nextLook: Alarm
  private var lastSpeech: Duration?

  init(over bridge: Bridge, on loop: EventLoop) {
    (self.bridge, self.loop, nextLook) = (bridge, loop, Alarm(on: loop))
  }

  func noteSpeech() { lastSpeech = loop.now }

  /// `completion` is given why the page was not quiet, if it was not. Speech, a change and an open request each start the
  /// time again. A page that only goes on changing in silence, as a clock does, counts as quiet at the timeout.
  func wait(for quiet: Duration, timeout: Duration, then completion: @escaping (_ noise: String?) -> Void) {
    let deadline = loop.now + max(timeout, quiet)
    var lastActivity = loop.now
    lastSpeech = nil
    nextLook.action = { [unowned self] in
      let asked = loop.now
      bridge.hearOut { [self] batch in
        guard !batch.lacksPage else { return completion("the page has been closed; assert before that") }
        if !batch.events.isEmpty || batch.pendingRequest != nil { lastActivity = loop.now }
        if asked - max(lastActivity, lastSpeech ?? lastActivity) >= quiet || quiet == .zero { return completion(nil) }
        guard asked >= deadline else {
          nextLook.deadline = loop.now + Self.timeBetweenLooks
          return
        }
        if let request = batch.pendingRequest, request.age >= quiet {
          return completion("the page is still waiting for \(request.name); \(Self.remedy)")
        }
        let isStillSpeaking = lastSpeech.map { asked - $0 < quiet } == true
        completion(isStillSpeaking ? "the page has not stopped speaking; \(Self.remedy)" : nil)
      }
    }
    nextLook.deadline = loop.now
  }
}

import Chromium
import Navigation
import POSIX
import Support
import TreeFormats
import UITree

/// Takes each question to its answer, once the page is ready for it.
package final class Inquiry {
  private static let timeBetweenLooks: Duration = .milliseconds(50)

  private let examiner: Examiner
  private let bridge: BrowserBridge
  private let loop: EventLoop
  private let offload: Offload
  private let retry: Alarm
  private let flushRecording: () -> Void

  package init(
    by examiner: Examiner, through bridge: BrowserBridge, on loop: EventLoop, flushRecording: @escaping () -> Void
  ) throws {
    (self.examiner, self.bridge, self.loop, self.flushRecording) = (examiner, bridge, loop, flushRecording)
    (offload, retry) = (try Offload(on: loop), Alarm(on: loop))
  }

  /// One at a time.
  func ask(_ question: Question, then reply: @escaping (Result<Examiner.Answer, Diagnostic>) -> Void) {
    guard question.subject == .flow else { return look(for: question, until: loop.now + question.timeout, then: reply) }
    bridge.catchUp(.changes) { [self] events in
      if let omission = events.faults.reasonForNoVerdict { return reply(.failure(omission)) }
      flushRecording()
      offload.runAnywhere(
        { [examiner] in Result { try examiner.answer(question, page: nil) }.mapError(Diagnostic.init) }, then: reply)
    }
  }

  /// The whole page is read only once no request holds it up, since that takes long on a large one.
  private func look(
    for question: Question, until deadline: Duration, isWhole: Bool = false,
    then reply: @escaping (Result<Examiner.Answer, Diagnostic>) -> Void
  ) {
    let waitOr = { [self] (last: Result<Examiner.Answer, Diagnostic>) in
      guard loop.now < deadline else { return reply(last) }
      retry.action = { [unowned self] in look(for: question, until: deadline, then: reply) }
      retry.deadline = loop.now + Self.timeBetweenLooks
    }
    bridge.catchUp(isWhole ? .whole : .readiness) { [self] events in
      if let omission = events.faults.reasonForNoVerdict { return reply(.failure(omission)) }
      if question.awaitedText == nil, let reason = events.reasonUnready { return waitOr(.failure(.unready(reason))) }
      guard isWhole else { return look(for: question, until: deadline, isWhole: true, then: reply) }
      guard let page = events.page else { return reply(.failure(.noPage)) }
      offload.runAnywhere { [examiner] () -> (isFinal: Bool, result: Result<Examiner.Answer, Diagnostic>) in
        if let text = question.awaitedText, !Screen(page).says(text) { return (false, .success(.textNeverCame(text))) }
        let isFinal = (try? examiner.lacksContent(page, for: question)) != true
        return (isFinal, Result { try examiner.answer(question, page: page) }.mapError(Diagnostic.init))
      } then: { isFinal, result in
        if isFinal { reply(result) } else { waitOr(result) }
      }
    }
  }
}

extension Diagnostic {
  fileprivate static let noPage = Diagnostic("no verdict: the browser shows no page", remedy: "open one")

  fileprivate static func unready(_ reason: Diagnostic) -> Diagnostic {
    Diagnostic("no verdict: \(reason.cause)", remedy: "name a text of the finished page with waitFor")
  }
}

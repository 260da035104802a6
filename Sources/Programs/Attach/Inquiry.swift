import Listening
import Navigation
import POSIX
import Regression
import Support
import TreeFormats
import UITree

/// Takes each question to its answer, once the page is ready for it.
package final class Inquiry {
  typealias Verdict = Result<Examiner.Answer, Diagnostic>

  private static let timeBetweenLooks: Duration = .milliseconds(50)

  /// A page with a clock is never quiet, and each look at it must not take the whole timeout.
  private static let mostQuietsBeforeLook = 3

  private let examiner: Examiner
  private let bridge: Bridge
  private let loop: EventLoop
  private let offload: Offload
  private let nextLook: Alarm
  private let quiet: QuietWatch
  private let flushRecording: () -> Void
  private var record: TestRecord?

  /// With a `record`, the screens that are asked about are kept in that.
  package init(
    by examiner: Examiner, through bridge: Bridge, keeping record: TestRecord?, on loop: EventLoop,
    flushRecording: @escaping () -> Void
  ) throws {
    (self.examiner, self.bridge, self.record, self.loop) = (examiner, bridge, record, loop)
    (offload, nextLook, quiet) = (try Offload(on: loop), Alarm(on: loop), QuietWatch(over: bridge, on: loop))
    self.flushRecording = flushRecording
    try record?.save()
  }

  func noteSpeech() { quiet.noteSpeech() }

  /// The next question must not be asked until this one has its reply.
  func ask(_ question: Question, then reply: @escaping (Verdict) -> Void) {
    switch question.kind {
    case .quiet:
      quiet.wait(for: question.quiet, timeout: question.timeout) { noise in
        reply(.success(noise.map { Examiner.Answer(passes: false, lines: [$0]) } ?? .yes))
      }
    case .moveTo:
      bridge.moveToPointed { reply($0 ? .success(.yes) : .failure(.elementIsUnheard)) }
    case .snapshot, .check, .audit:
      // A verdict must be on the page at rest, and not on whichever state came first.
      guard question.retry > .zero, question.awaitedText == nil || question.updates else {
        return examine(question, then: reply)
      }
      let limit = question.updates ? question.retry : min(question.retry, question.quiet * Self.mostQuietsBeforeLook)
      quiet.wait(for: question.quiet, timeout: limit) { [self] _ in examine(question, then: reply) }
    }
  }

  private func examine(_ question: Question, then reply: @escaping (Verdict) -> Void) {
    guard question.subject == .flow else { return look(for: question, since: loop.now, then: reply) }
    bridge.catchUp(.changes) { [self] batch in
      if let omission = batch.faults.reasonForNoVerdict { return reply(.failure(omission)) }
      flushRecording()
      offload.runAnywhere { [examiner] in
        Result { try examiner.answer(question, page: nil) }.mapError(Diagnostic.init)
      } then: { [self] verdict in
        reply(
          keeping(verdict) { record, answer in
            if let snapshot = question.check?.storedFile {
              record.noteFlowCheck(against: snapshot, passes: answer.passes)
            }
          })
      }
    }
  }

  /// The whole page is read only once no request holds it up, since that takes long on a large one.
  private func look(
    for question: Question, since start: Duration, isWhole: Bool = false, then reply: @escaping (Verdict) -> Void
  ) {
    let lookAgain = { [self] (limit: Duration, otherwise: () -> Void) in
      guard loop.now < start + limit else { return otherwise() }
      nextLook.action = { [unowned self] in look(for: question, since: start, then: reply) }
      nextLook.deadline = loop.now + Self.timeBetweenLooks
    }
    bridge.catchUp(isWhole ? .whole : .readiness, findsPointed: isWhole && question.isOfPointed) { [self] batch in
      if let omission = batch.faults.reasonForNoVerdict { return reply(.failure(omission)) }
      if question.awaitedText == nil, let reason = batch.reasonUnready {
        return lookAgain(question.timeout) { reply(.failure(.unready(reason))) }
      }
      guard isWhole else { return look(for: question, since: start, isWhole: true, then: reply) }
      guard let tree = batch.page else { return reply(.failure(.noPage)) }
      let page = Examiner.Page(tree: tree, pointed: question.isOfPointed ? Set(batch.pointed?.contents ?? []) : nil)
      offload.runAnywhere { [examiner] () -> (limit: Duration, verdict: Verdict) in
        if let text = question.awaitedText, !Screen(tree).says(text) {
          return (question.timeout, .success(.textNeverCame(text)))
        }
        let verdict = Result { try examiner.answer(question, page: page) }.mapError(Diagnostic.init)
        if (try? examiner.lacksContent(page, for: question)) == true { return (question.timeout, verdict) }
        let isFinal = (try? verdict.get()).map { $0.passes || $0.lacksSnapshot } ?? false
        return (isFinal ? .zero : question.retry, verdict)
      } then: { [self] limit, verdict in
        lookAgain(limit) { keep(page, for: question, with: verdict, then: reply) }
      }
    }
  }

  private func keep(
    _ page: Examiner.Page, for question: Question, with verdict: Verdict, then reply: @escaping (Verdict) -> Void
  ) {
    guard record != nil, case .success = verdict, let part = try? examiner.part(of: page, for: question) else {
      return reply(verdict)
    }
    bridge.takeScreenshot { [self] screenshot in
      reply(
        keeping(verdict) { record, answer in
          try record.add(
            part, named: question.name, screenshot: screenshot, failing: question.failedSnapshot(in: answer))
        })
    }
  }

  /// A report that lacked a failure would mislead, so not to keep an answer is an error.
  private func keeping(_ verdict: Verdict, by change: (inout TestRecord, Examiner.Answer) throws -> Void) -> Verdict {
    guard var kept = record, case .success(let answer) = verdict else { return verdict }
    return Result {
      try change(&kept, answer)
      try kept.save()
      record = kept
      return answer
    }.mapError(Diagnostic.init)
  }
}

extension Question {
  fileprivate func failedSnapshot(in answer: Examiner.Answer) -> String? { answer.passes ? nil : check?.storedFile }
}

extension Diagnostic {
  fileprivate static let noPage = Diagnostic("no verdict: there is no page or window", remedy: "open one")

  fileprivate static func unready(_ reason: Diagnostic) -> Diagnostic {
    Diagnostic("no verdict: \(reason.cause)", remedy: "name a text of the finished page with waitFor")
  }
}

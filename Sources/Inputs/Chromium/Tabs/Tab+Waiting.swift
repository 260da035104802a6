import Support

/// Waiting for a page that is on its way.
extension Tab {
  enum Stillness {
    case still
    /// The page never stopped changing, but has no slow request.
    case restless
    case awaiting(request: String)
  }

  private static let mostAttempts = 5
  /// A page that changes nothing and asks for nothing for this long is still.
  private static let stillness: Duration = .milliseconds(300)
  /// The same for an app that draws itself after its load, and so may pause on a timer between two steps.
  private static let stillnessOfApp: Duration = .seconds(1)
  private static let betweenQuestions: Duration = .milliseconds(50)
  /// A page that polls always has some request open, so only one that has taken this long is waited for to the end.
  private static let slowRequest: Duration = .seconds(1)
  /// What a slow request leads to must have time to begin, and to prove slow in its turn.
  private static let afterSlowRequest: Duration = .seconds(2)

  /// Gives a warning if the load has not ended in time. That load is not waited for again.
  func waitUntilLoaded() throws -> Diagnostic? {
    // A page can send itself elsewhere without end.
    let deadline = Instant.now + Timeout.load
    while let known = endOfWait(allowing: Timeout.load) {
      let end = min(known, deadline)
      guard Instant.now < end else { return stopWaiting() }
      try devTools.wait(within: end - .now) { endOfWait(allowing: Timeout.load) != known }
    }
    return nil
  }

  /// Waits for as long as a page has to settle, and for slow requests up to the deadline.
  func waitUntilStill(deadline: Instant, isApp: Bool = false) throws -> Stillness {
    var end = Instant.now + Timeout.settling
    var (last, lastActivity, isApp) = (try retryingAfterLoad(loadState), Instant.now, isApp)
    var slowRequest: String?
    while Instant.now - lastActivity < (isApp ? Self.stillnessOfApp : Self.stillness) {
      if let request = requests?.awaitedRequest(olderThan: Self.slowRequest) {
        (slowRequest, end) = (request, max(end, .now + Self.afterSlowRequest))
      }
      guard Instant.now < end else { return .restless }
      guard Instant.now < deadline else { return slowRequest.map(Stillness.awaiting) ?? .restless }
      try devTools.wait(within: Self.betweenQuestions) { false }
      let state = try retryingAfterLoad(loadState)
      isApp = isApp || state.changes != last.changes
      if state.changes != last.changes || requests?.isBusy == true { lastActivity = .now }
      last = state
    }
    return .still
  }

  /// From now on the page counts as loaded, unless its server has yet to answer.
  @discardableResult
  func stopWaiting() -> Diagnostic? {
    let time = Timeout.load.inWholeSeconds
    switch loading {
    case .done, .requested:
      loading = .done
      return nil
    case .awaitingResponse:
      return Diagnostic(
        "the next page's server has not answered within \(time)", remedy: "nothing is heard until it does")
    case .underWay:
      loading = .done
      return Diagnostic("the page had not finished loading after \(time)", remedy: "it is read as it was then")
    }
  }

  /// Throws if a page that utter has opened is an error page, or only the start of one. It may have gone on to another.
  func requireArrival() throws {
    guard isOpenedByUtter, let requests else { return }
    if let status = try retryingAfterLoad(loadState).httpStatus, status >= RequestLog.firstError {
      throw Diagnostic(
        "its server answered with the status \(status)",
        remedy: "check the address; to hear an error page, open it in a browser and use --browser")
    }
    if let failure = requests.failureOfPage { throw failure }
  }

  /// If the page navigates during `ask`, waits for the new one to load, and asks again.
  func retryingAfterLoad<Answer>(_ ask: () throws -> Answer) throws -> Answer {
    for _ in 1..<Self.mostAttempts {
      let documentBefore = documentCount
      do {
        let answer = try ask()
        if documentCount == documentBefore { return answer }
      } catch DevTools.Failure.interrupted, DevTools.Failure.refused {
        guard !isClosed, !hasCrashed else { break }
      }
      guard try waitUntilLoaded() == nil else { break }
    }
    return try ask()
  }

  /// Why the page could not be asked, for its user.
  func explain(_ failure: DevTools.Failure) -> Diagnostic {
    switch failure {
    case _ where hasCrashed: .crashed
    case _ where isClosed: Diagnostic("the page was closed", remedy: "keep it open until it has been read")
    case _ where showsDialog:
      Diagnostic("the page is held up by a dialog of the browser's", remedy: "answer that first")
    default: Diagnostic(failure)
    }
  }
}

extension Diagnostic {
  init(_ failure: DevTools.Failure) {
    switch failure {
    case .unanswered(let timeout):
      let seconds = Duration.seconds((timeout / .seconds(1)).rounded()).inWholeSeconds
      self.init("the page did not answer within \(seconds)", remedy: "a script may be keeping it busy")
    case .tooLarge: self.init("the page is too large to read", remedy: "read a page with fewer elements")
    case .interrupted: self.init("the page is on its way elsewhere", remedy: "read it once it has arrived")
    case .refused(let reason): self.init("the page cannot be read: \(reason)", remedy: "try again")
    }
  }
}

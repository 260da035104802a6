import Support

/// Waiting for a page that is on its way.
extension Tab {
  private static let mostAttempts = 5
  /// A page that changes nothing and asks for nothing for this long is still.
  private static let stillness: Duration = .milliseconds(300)
  private static let betweenSurveys: Duration = .milliseconds(50)
  /// A request that has been open for this long is taken for one that stays open.
  private static let longestRequest: Duration = .seconds(3)

  /// Gives a warning if the load has not ended in time. It is not waited for a second time.
  func waitUntilLoaded() throws -> Diagnostic? {
    // A page can send itself elsewhere without end.
    let deadline = Instant.now + Patience.load
    while let known = endOfWait(allowing: Patience.load) {
      let end = min(known, deadline)
      guard Instant.now < end else { return stopWaiting() }
      try devTools.wait(within: end - .now) { endOfWait(allowing: Patience.load) != known }
    }
    return nil
  }

  /// Gives a warning if it never came to be.
  func waitUntilStill() throws -> Diagnostic? {
    let deadline = Instant.now + Patience.settling
    var (last, lastStir) = (Survey(), Instant.now)
    while Instant.now - lastStir < Self.stillness {
      guard Instant.now < deadline else {
        let cause = "the page was still changing after \(Patience.settling.inWholeSeconds)"
        return Diagnostic(cause, remedy: "it is read as it was then")
      }
      let survey = try persistently(survey)
      let isFetching = openRequests.values.contains { .now - $0 < Self.longestRequest }
      if survey.changes != last.changes || isFetching { lastStir = .now }
      last = survey
      try devTools.wait(within: Self.betweenSurveys) { false }
    }
    return nil
  }

  /// From now on it counts as loaded, unless its server has yet to answer.
  @discardableResult
  func stopWaiting() -> Diagnostic? {
    let time = Patience.load.inWholeSeconds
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

  /// Asks again, once it has loaded, if the page went elsewhere meanwhile.
  func persistently<Answer>(_ ask: () throws -> Answer) throws -> Answer {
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
    case .unanswered(let patience):
      let seconds = Duration.seconds((patience / .seconds(1)).rounded()).inWholeSeconds
      self.init("the page did not answer within \(seconds)", remedy: "a script may be keeping it busy")
    case .tooLarge: self.init("the page is too large to read", remedy: "read a page with fewer elements")
    case .interrupted: self.init("the page is on its way elsewhere", remedy: "read it once it has arrived")
    case .refused(let reason): self.init("the page cannot be read: \(reason)", remedy: "try again")
    }
  }
}

/// A screen reader that is running, on whichever clock.
package protocol RequestTaker: AnyObject {
  var options: ScreenReader.Options { get }
  var onReply: (Reply, Recipient) -> Void { get set }
  var onAction: (Action) -> Void { get set }

  /// `completion` is called once the request has had its first reply. A client's requests keep their order.
  func submit(_ submission: Submission, as id: RequestID, then completion: @escaping () -> Void)
  func endOfInput(from client: ClientID)
  /// Ends every utterance with a report.
  func shutDown()
}

import Support

/// Tells one client from another.
package typealias ClientID = Int

/// Stands for one request in all that is reported of it.
package struct RequestID: Hashable, Sendable {
  package let client: ClientID
  /// The client's own choice. No two of its open requests have the same.
  package let number: Int

  package init(client: ClientID, number: Int) {
    self.client = client
    self.number = number
  }
}

/// What a client asks for: an event, or the reason why what it sent is none.
package struct Request: Sendable {
  package var event: Result<Event, Diagnostic>
  /// Faults that did not keep the event from being read.
  package var warnings: [Diagnostic]

  package init(_ event: Event, warnings: [Diagnostic] = []) {
    self.event = .success(event)
    self.warnings = warnings
  }

  package init(refusing fault: Diagnostic) {
    event = .failure(fault)
    warnings = []
  }

  /// The event, unless it is refused already.
  package var validEvent: Event? { try? event.get() }
}

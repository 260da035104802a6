import ScreenReader

/// Where the replies go for each of a client's requests that is not yet done, by its number.
package struct OpenRequests {
  private var addresses: [Int: ReplyAddress] = [:]

  package init() {}

  package var isEmpty: Bool { addresses.isEmpty }

  package mutating func add(_ address: ReplyAddress, as number: Int) { addresses[number] = address }

  /// A final reply closes its request.
  package mutating func address(for reply: Reply, to number: Int) -> ReplyAddress? {
    reply.isFinal ? addresses.removeValue(forKey: number) : addresses[number]
  }
}

import CSDBus
import LibC
import POSIX
import Support

/// A connection to a D-Bus, through sd-bus. Calls are pipelined, and none is waited for without a limit.
final class Bus {
  /// The bus has closed the connection, or nothing more is to be waited for.
  struct Ended: Error {}

  private static let library = SharedLibrary(
    absence: Unavailable(library: "libsystemd", package: "libsystemd0"), load: utter_sd_bus_load)
  /// Enough to keep a program busy, and few enough to leave little behind when it hangs.
  private static let mostOpenCalls = 256

  var onSignal: (Signal) -> Void = { _ in }
  /// Once this is readable, every wait throws.
  var cancellation: Descriptor?

  private let sd: utter_sd_bus
  private var handle: OpaquePointer?
  /// The index of each unanswered call of the current batch, by its cookie.
  private var places: [UInt64: Int] = [:]
  private var answers: [Answer] = []

  init(at address: String) throws {
    sd = try Self.library.get()
    guard sd.sd_bus_new(&handle) >= 0, sd.sd_bus_set_address(handle, address) >= 0,
      sd.sd_bus_set_bus_client(handle, 1) >= 0, sd.sd_bus_start(handle) >= 0
    else { throw Ended() }
  }

  deinit {
    sd.sd_bus_close(handle)
    _ = sd.sd_bus_unref(handle)
  }

  func ask(_ call: Call) throws -> Answer { try ask([call])[0] }

  /// One answer for each call. The rest are given up when `timeout` passes with no answer, or on `isCancelled`.
  func ask(_ calls: [Call], timeout: Duration = Timeout.answer, unless isCancelled: () -> Bool = { false }) throws
    -> [Answer]
  {
    answers = Array(repeating: .silence, count: calls.count)
    defer { (places, answers) = ([:], []) }
    var unsent = calls.indices[...]
    while !unsent.isEmpty || !places.isEmpty {
      while places.count < Self.mostOpenCalls, let place = unsent.popFirst() {
        if let cookie = send(calls[place]) { places[cookie] = place } else { answers[place] = .refusal("unsendable") }
      }
      let open = places.count
      try wait(within: timeout) { places.count < open || open == 0 || isCancelled() }
      if open > 0, places.count == open { break }
    }
    return answers
  }

  /// Serves the bus until the condition holds, the time has passed or the waker is readable.
  func wait(within timeout: Duration?, orFor waker: Descriptor? = nil, until condition: () -> Bool) throws {
    let deadline = timeout.map { Instant.now + $0 }
    for turn in 1... {
      let hasMore = try takeMessage()
      if condition() { return }
      let left = deadline.map { max($0 - .now, .zero) }
      // A flood of signals must not keep the wakers from being seen.
      guard !hasMore || turn.isMultiple(of: Self.mostOpenCalls) else { continue }
      var watched = [cancellation, waker].map { pollfd(fd: $0?.number ?? -1, events: Int16(POLLIN), revents: 0) }
      let events = Int16(truncatingIfNeeded: sd.sd_bus_get_events(handle))
      watched.append(pollfd(fd: sd.sd_bus_get_fd(handle), events: events, revents: 0))
      poll(&watched, nfds_t(watched.count), hasMore ? 0 : left?.roundedUpMilliseconds ?? .withoutTimeLimit)
      if watched[0].revents != 0 { throw Ended() }
      if watched[1].revents != 0 || left == .zero { return }
    }
  }

  /// `nil` if a name in the call is none that D-Bus allows.
  private func send(_ call: Call) -> UInt64? {
    var message: OpaquePointer?
    defer { _ = sd.sd_bus_message_unref(message) }
    let object = call.object
    guard
      sd.sd_bus_message_new_method_call(handle, &message, object.owner, object.path, call.interface, call.member) >= 0
    else { return nil }
    for argument in call.arguments {
      switch argument {
      case .text(let text): _ = text.withCString { sd.sd_bus_message_append_basic(message, code("s"), $0) }
      case .signed(var number): _ = sd.sd_bus_message_append_basic(message, code("i"), &number)
      case .unsigned(var number): _ = sd.sd_bus_message_append_basic(message, code("u"), &number)
      case .noTexts:
        _ = sd.sd_bus_message_open_container(message, code("a"), "s")
        _ = sd.sd_bus_message_close_container(message)
      }
    }
    var cookie: UInt64 = 0
    return sd.sd_bus_send(handle, message, &cookie) >= 0 ? cookie : nil
  }

  /// Says whether there may be more without waiting.
  private func takeMessage() throws -> Bool {
    var message: OpaquePointer?
    let result = sd.sd_bus_process(handle, &message)
    guard result >= 0 else { throw Ended() }
    guard let message else { return result > 0 }
    defer { _ = sd.sd_bus_message_unref(message) }
    let text = { (pointer: UnsafePointer<CChar>?) in pointer.map { String(cString: $0) } ?? "" }
    var cookie: UInt64 = 0
    if sd.sd_bus_message_is_signal(message, nil, nil) > 0 {
      let source = Reference(
        owner: text(sd.sd_bus_message_get_sender(message)), path: text(sd.sd_bus_message_get_path(message)))
      onSignal(
        Signal(source: source, member: text(sd.sd_bus_message_get_member(message)), arguments: rest(of: message)))
    } else if sd.sd_bus_message_get_reply_cookie(message, &cookie) >= 0, let place = places.removeValue(forKey: cookie)
    {
      answers[place] =
        sd.sd_bus_message_get_error(message).map { .refusal(text($0.pointee.name)) } ?? .values(rest(of: message))
    }
    return true
  }

  /// The values up to the end of the container that is being read. D-Bus limits how deep they can be.
  private func rest(of message: OpaquePointer) -> BusValue {
    var values: [BusValue] = []
    var (type, contents): (CChar, UnsafePointer<CChar>?) = (0, nil)
    while sd.sd_bus_message_peek_type(message, &type, &contents) > 0 {
      guard contents != nil else {
        guard let value = basic(type, in: message) else { break }
        values.append(value)
        continue
      }
      guard sd.sd_bus_message_enter_container(message, type, contents) > 0 else { break }
      let inside = rest(of: message)
      values.append(type == code("v") ? inside[0] ?? inside : inside)
      guard sd.sd_bus_message_exit_container(message) >= 0 else { break }
    }
    return .list(values)
  }

  private func basic(_ type: CChar, in message: OpaquePointer) -> BusValue? {
    // Every basic type fits, and a shorter one fills the low bytes.
    var bits: UInt64 = 0
    guard sd.sd_bus_message_read_basic(message, type, &bits) > 0 else { return nil }
    return switch type {
    case code("s"), code("o"), code("g"):
      UnsafePointer<CChar>(bitPattern: UInt(bits)).map { .text(String(cString: $0)) }
    case code("d"): .real(Double(bitPattern: bits))
    case code("i"): .integer(Int(Int32(truncatingIfNeeded: bits)))
    default: .integer(Int(truncatingIfNeeded: bits))
    }
  }
}

private func code(_ letter: Unicode.Scalar) -> CChar { CChar(letter.value) }

import Scheduler
import ScreenReader
import Support

/// Speech Dispatcher's protocol: turns its clients' lines into answers and events. docs/ssip.md describes it.
///
/// One codec has all the clients, since each can change the others' settings.
package struct SSIPCodec: Sendable {
  /// What is to be done about a line.
  package enum Outcome: Sendable {
    case answer(Answer)
    case control(Event, Answer)
    /// `Message.read` gives the answer.
    case say(Message)
    case hangUp(Answer)
  }

  private struct Client {
    var settings = ClientSettings()
    var block: Int?
    var body: MessageBody?
    /// The start of a command whose argument is a line feed.
    var unfinished: [UInt8]?
  }

  /// In bytes, with its markup.
  package static let longestMessage: Int = .megabytes(1)
  /// By this a client can tell utter from Speech Dispatcher.
  package static let introduction: (question: [UInt8], answer: [UInt8]) = (
    Array("LIST OUTPUT_MODULES\r\n".utf8), Answer.modules.with([moduleName]).bytes
  )
  /// The only output module.
  static let moduleName = "utter"

  package var voices: VoiceList
  private var clients: [ClientID: Client] = [:]
  /// Messages and blocks share one series of ids.
  private var lastID = 0

  package init(voices: VoiceList) { self.voices = voices }

  package mutating func add(_ client: ClientID) { clients[client] = Client() }
  package mutating func remove(_ client: ClientID) { clients[client] = nil }

  /// The bytes of the message that a client is in the middle of.
  package func size(of client: ClientID) -> Int { clients[client]?.body?.bytes.count ?? 0 }

  /// `line` lacks only its line feed, and is absent if it was too long to read. Inside a message there is nothing to do.
  package mutating func take(_ line: [UInt8]?, from client: ClientID) -> Outcome? {
    if clients[client]?.body != nil { return takeIntoMessage(line, from: client) }
    do {
      guard let line else { return .answer(.invalidCommand) }
      let whole = clients[client]?.unfinished.take().map { $0 + [.lineFeed] + line } ?? line
      guard !Command.takesLineFeed(after: whole) else {
        clients[client]?.unfinished = whole
        return nil
      }
      return try follow(try Command(whole.last == .carriageReturn ? whole.dropLast() : whole), from: client)
    } catch {
      return .answer(error)
    }
  }

  private mutating func takeIntoMessage(_ line: [UInt8]?, from client: ClientID) -> Outcome? {
    guard let line else {
      clients[client]?.body?.skipLine()
      return nil
    }
    guard clients[client]?.body?.take(line) == true, let body = clients[client]?.body.take() else { return nil }
    return body.isTooLong ? .answer(.tooLong) : say(.text(body.bytes), from: client)
  }

  private mutating func follow(_ command: Command, from id: ClientID) throws(Answer) -> Outcome {
    guard let client = clients[id] else { throw .noSuchClient }
    guard client.block == nil || command.isAllowedInBlock else { throw .notInsideBlock }
    switch command {
    case .speak:
      clients[id]?.body = MessageBody()
      return .answer(.receiving)
    case .character(let name): return say(.character(name), from: id)
    case .key(let name): return say(.key(name), from: id)
    case .soundIcon(let name): return say(.soundIcon(name), from: id)
    case .control(let control, let addressee): return try step(for: control, of: addressee.clients(for: id))
    case .set(let setting, let value, let addressee):
      guard addressee == .itself || setting.canBeShared else { throw .invalidParameter }
      for each in try connected(addressee.clients(for: id)) {
        try clients[each]?.settings.set(setting, to: value, among: voices)
      }
      return .answer(setting.confirmation)
    case .get(let setting):
      return .answer(.value.with([try client.settings.value(of: setting, usualLanguage: voices.usualLanguage)]))
    case .list(.voices, _): return .answer(.voices.with(VoiceType.names))
    case .list(.synthesisVoices, let language): return .answer(.voices.with(voices.lines(for: language)))
    case .list(.outputModules, _): return .answer(.modules.with([Self.moduleName]))
    case .beginBlock:
      guard client.block == nil else { throw .alreadyInsideBlock }
      let block = nextID()
      clients[id]?.block = block
      return .answer(.insideBlock)
    case .endBlock:
      guard clients[id]?.block.take() != nil else { throw .alreadyOutsideBlock }
      return .answer(.outsideBlock)
    case .clientID: return .answer(.clientID.with([String(id)]))
    case .help: return .answer(.help.with(Command.Verb.names.map { $0.uppercased() }))
    case .quit: return .hangUp(.goodbye)
    }
  }

  /// Speech outlives its client, and can still be stopped. A pause ends with its client.
  private func step(for control: Command.Control, of whose: Clients) throws(Answer) -> Outcome {
    switch control {
    case .stop: return .control(.direct(.stop(whose)), .stopped)
    case .cancel: return .control(.direct(.cancel(whose)), .cancelled)
    case .pause:
      _ = try connected(whose)
      return .control(.direct(.pause(whose)), .paused)
    case .resume: return .control(.direct(.resume(whose)), .resumed)
    }
  }

  private mutating func say(_ content: Message.Content, from id: ClientID) -> Outcome {
    let client = clients[id] ?? Client()
    let details = DirectDetails(urgency: client.settings.urgency, client: id, block: client.block)
    return .say(Message(id: nextID(), content: content, settings: client.settings, details: details))
  }

  private func connected(_ whose: Clients) throws(Answer) -> [ClientID] {
    guard case .one(let id) = whose else { return Array(clients.keys) }
    guard clients[id] != nil else { throw .noSuchClient }
    return [id]
  }

  private mutating func nextID() -> Int {
    lastID += 1
    return lastID
  }
}

extension Command.Addressee {
  fileprivate func clients(for sender: ClientID) -> Clients {
    switch self {
    case .itself: .one(sender)
    case .all: .all
    case .client(let id): .one(id)
    }
  }
}

import Support

/// One line from a client, outside a message.
enum Command: Equatable {
  enum Verb: String, Keyword {
    case speak, char, key, stop, cancel, pause, resume, set, get, list, block, history, help, quit, bye
    case soundIcon = "sound_icon"
  }

  enum Addressee: Equatable {
    case itself, all
    case client(Int)
  }

  enum Control {
    case stop, cancel, pause, resume
  }

  enum List: String, Keyword {
    case voices, synthesisVoices, outputModules
  }

  case speak
  case character(String)
  case key(String)
  case soundIcon(String)
  case control(Control, Addressee)
  case set(Setting, to: String, for: Addressee)
  case get(Setting)
  case list(List, language: String?)
  case beginBlock, endBlock
  case clientID
  case help
  case quit

  private static let longestLine = Int.kilobytes(1)
  private static let startsOfOneCharacter = [Verb.char, .key].map { $0.name + " " }

  init(_ line: [UInt8]) throws(Answer) {
    guard line.count <= Self.longestLine else { throw .invalidCommand }
    guard let text = String(validating: line, as: UTF8.self) else { throw .invalidEncoding }
    var words = Words(text)
    guard let verb = words.nextIfAny().flatMap(Verb.init(loosely:)) else { throw .invalidCommand }
    switch verb {
    case .speak: self = .speak
    case .char: self = .character(try words.rest())
    case .key: self = .key(try words.rest())
    case .soundIcon: self = .soundIcon(try words.rest())
    case .stop: self = .control(.stop, try words.addressee())
    case .cancel: self = .control(.cancel, try words.addressee())
    case .pause: self = .control(.pause, try words.addressee())
    case .resume: self = .control(.resume, try words.addressee())
    case .set:
      let addressee = try words.addressee()
      self = .set(try words.keyword(), to: try words.rest(), for: addressee)
    case .get: self = .get(try words.keyword())
    case .list: self = .list(try words.keyword(), language: words.nextIfAny())
    case .block: self = try words.keyword() == BlockEdge.begin ? .beginBlock : .endBlock
    case .history:
      guard try words.rest().uppercased() == "GET CLIENT_ID" else { throw .notKept }
      self = .clientID
    case .help: self = .help
    case .quit, .bye: self = .quit
    }
  }

  /// A bare line feed ends any other command, as one that is typed by hand.
  static func takesLineFeed(after start: [UInt8]) -> Bool {
    startsOfOneCharacter.contains { start.lazy.map(\.lowercased).elementsEqual($0.utf8) }
  }

  /// A block is one message, so it has one priority.
  var isAllowedInBlock: Bool {
    switch self {
    case .control, .set(.priority, _, _): false
    default: true
    }
  }

  private enum BlockEdge: String, Keyword {
    case begin, end
  }
}

extension Words {
  fileprivate mutating func addressee() throws(Answer) -> Command.Addressee {
    switch try next().lowercased() {
    case "self": return .itself
    case "all": return .all
    case let other:
      guard let id = Int(other), id > 0 else { throw .invalidParameter }
      return .client(id)
    }
  }
}

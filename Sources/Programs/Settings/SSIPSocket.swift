import Documents
import Support

/// Where the daemon serves Speech Dispatcher's clients.
package enum SSIPSocket: Equatable, Sendable {
  case off
  /// The path that those clients use by default.
  case auto
  case path(String)

  init(_ json: JSON) throws {
    switch json.bool {
    case true?: self = .auto
    case false?: self = .off
    case nil:
      let path = try json.asString(Option.ssip.name)
      guard !path.isEmpty, !path.contains("_socket:") else {
        throw json.invalid(Option.ssip.name, expected: "the bare path of a socket, auto or off")
      }
      self = .path(path)
    }
  }

  package var path: String? { if case .path(let path) = self { path } else { nil } }
}

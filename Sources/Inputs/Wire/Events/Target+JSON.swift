import Documents
import Navigation
import Support
import TreeFormats
import UITree

extension Target {
  private enum Key: String, Keyword {
    case id, label, nth, point, stop, uid
  }

  init(json: JSON) throws {
    guard json.members != nil else {
      self = .id(try json.asString("target"))
      return
    }
    let fields = try Fields<Key>(strictly: json, of: "the target")
    if let point = try fields[.point]?.asList.map({ try $0.asNumber("point") }) {
      guard point.count == 2 else { throw Diagnostic("\"point\" needs two numbers", remedy: "write [x, y]") }
      self = .point(x: point[0], y: point[1])
    } else if let stop = try fields.integer(.stop, in: 1...Limits.nodes) {
      self = .stop(stop)
    } else if let uid = fields[.uid] {
      self = .node(try NodeID(json: uid, key: Key.uid.name))
    } else if let id = try fields.string(.id) {
      self = .id(id)
    } else {
      self = .label(try fields.required(.label).asString("label"), nth: try fields.integer(.nth, in: 1...Limits.nodes))
    }
  }

  var json: JSON? {
    switch self {
    case .id(let id): .string(id)
    case .label(let label, let nth): ["label": .string(label), "nth": .integer(nth)]
    case .point(let x, let y): ["point": .list([.number(x), .number(y)])]
    case .stop(let number): ["stop": .integer(number)]
    case .node(let id): ["uid": id.json]
    }
  }
}

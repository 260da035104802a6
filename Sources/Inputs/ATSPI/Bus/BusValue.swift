/// What a D-Bus message carries. A variant is its content, and an array, a struct and a dictionary's entry are lists.
enum BusValue: Sendable {
  case text(String)
  case integer(Int)
  case real(Double)
  case list([BusValue])

  var text: String? { if case .text(let text) = self { text } else { nil } }
  var integer: Int? { if case .integer(let integer) = self { integer } else { nil } }
  var real: Double? { if case .real(let real) = self, real.isFinite { real } else { nil } }
  var list: [BusValue] { if case .list(let list) = self { list } else { [] } }

  subscript(index: Int) -> BusValue? { list.indices.contains(index) ? list[index] : nil }
}

/// An object on a bus.
struct Reference: Hashable, Sendable {
  /// The bus name of the connection that exports the object.
  let owner: String
  let path: String

  static let bus = Reference(owner: "org.freedesktop.DBus", path: "/org/freedesktop/DBus")

  func call(_ member: String, of interface: String, _ arguments: Call.Argument...) -> Call {
    Call(object: self, interface: interface, member: member, arguments: arguments)
  }

  func property(_ name: String, of interface: String) -> Call {
    call("Get", of: "org.freedesktop.DBus.Properties", .text(interface), .text(name))
  }
}

struct Call {
  enum Argument {
    case text(String)
    case signed(Int32)
    case unsigned(UInt32)
    case noTexts
  }

  let object: Reference
  let interface: String
  let member: String
  let arguments: [Argument]
}

enum Answer {
  /// All that was returned, as a list.
  case values(BusValue)
  /// The name of the error.
  case refusal(String)
  /// None has come in time.
  case silence

  var first: BusValue? { if case .values(let values) = self { values[0] } else { nil } }

  /// Whether the bus has answered in the place of a program that has ended.
  var isOfAbsence: Bool {
    guard case .refusal(let name) = self else { return false }
    return ["ServiceUnknown", "NoReply", "NameHasNoOwner"].contains { name == "org.freedesktop.DBus.Error." + $0 }
  }

  var isSilence: Bool { if case .silence = self { true } else { false } }
}

struct Signal {
  let source: Reference
  let member: String
  let arguments: BusValue
}

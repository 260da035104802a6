import Navigation
import Support
import UITree

extension KeyMap {
  /// A line for each command, in English. The keys that go back by a kind are summed up in one.
  package var listing: [String] {
    var (meanings, keys) = ([String](), [String: [String]]())
    for binding in bindings {
      guard let meaning = binding.command.meaning else { continue }
      if keys[meaning] == nil { meanings.append(meaning) }
      keys[meaning, default: []].append(binding.key.description)
    }
    return meanings.map { "\(keys[$0, default: []].joined(separator: ", ")): \($0)" }
      + ["Shift with the key for the next of a kind: the previous"]
  }
}

extension ReaderCommand {
  fileprivate var meaning: String? {
    switch self {
    case .move(let movement, let unit): "the \(movement.name) \(unit == .object ? "element" : "\(unit)")"
    case .page(let movement): "the \(movement.name) page of lines"
    case .lineEdge(let movement): "the \(movement.name) character of the line"
    case .jump(let movement, let sought): movement.isForward ? "the next \(sought.noun)" : nil
    case .leaveContainer(let movement):
      movement.isForward ? "past the end of the container" : "the start of the container"
    case .cell(let movement, let axis): "the \(movement.name) cell of the \(axis.name)"
    case .corner(let movement): "the \(movement.name) cell of the table"
    case .readCells(let axis, let fromCursor): "read \(fromCursor ? "the rest" : "all") of the \(axis.name)"
    case .readAll: "read all from here"
    case .current(let unit): "say this \(unit)"
    case .describeCursor: "say what is at the cursor"
    case .describeFocus: "say what has the focus"
    case .title: "say the title"
    case .details: "say the details"
    case .stop: "stop speaking"
    case .switchMode: "switch between browse mode and focus mode"
    case .leaveFocusMode: "leave focus mode"
    case .activate: "activate"
    case .toggleList: "open or close a combo box"
    case .tab(let movement): "the \(movement.name) tab stop"
    case .interact(let isInside): isInside ? "go into a slider" : "come out of it"
    }
  }
}

extension QuickKeyTarget {
  fileprivate var noun: String {
    let words = kind.name.flatMap { $0.isUppercase ? " " + $0.lowercased() : String($0) }
    return String(words) + (level.map { " at level \($0)" } ?? "")
  }
}

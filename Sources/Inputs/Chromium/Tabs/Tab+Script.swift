import Documents
import Listening
import TreeFormats
import UITree

/// What the scripts of a tab's frames say of its load.
struct LoadState {
  /// For each frame, a count that grows whenever its document changes.
  var changes: [World: Int] = [:]
  /// The main frame's whole answer.
  fileprivate var main: JSON?

  var httpStatus: Int? { main?["status"]?.integer }
  var isLoaded: Bool { main?["isLoaded"]?.bool != false }

  /// The tab that the browser shows ranks highest. Visibility is not enough, since all headless tabs are visible.
  var prominence: (Int, Int, Double) {
    let rank = { (name: String) in self.main?[name]?.bool == true ? 1 : 0 }
    return (rank("hasContent"), rank("isVisible"), main?["opened"]?.double ?? 0)
  }
}

/// Asking the script in each frame.
extension Tab {
  /// How many levels of nested frames are followed.
  static let deepestFrame = 16

  func ask(_ expression: String, in world: World) -> DevTools.Question {
    devTools.ask("Runtime.evaluate", world.evaluating(expression), in: world.session)
  }

  func answer(to question: DevTools.Question, within timeout: Duration = Timeout.answer) throws -> JSON {
    try devTools.answer(to: question, within: timeout) { isReachable }
  }

  /// The list that an expression has given. A string in it stands for JSON, and an element has its `backendNodeId`.
  func values(of question: DevTools.Question, within timeout: Duration = Timeout.answer) throws -> [JSON?] {
    let answer = try answer(to: question, within: timeout)
    guard answer["exceptionDetails"] == nil, let list = answer["result"]?["deepSerializedValue"]?["value"]?.array else {
      throw DevTools.Failure.refused("the script in the page has failed")
    }
    // A node that is in the list twice is described only once.
    let shared = list.filter { $0["weakLocalObjectReference"] != nil && $0["value"] != nil }
    return list.map { item -> JSON? in
      let reference = item["weakLocalObjectReference"]?.integer
      let value = item["value"] ?? shared.first { $0["weakLocalObjectReference"]?.integer == reference }?["value"]
      guard let text = value?.string else { return value }
      return try? JSONParser.parse(Array(text.utf8))
    }
  }

  /// Only the main frame has to answer.
  func loadState() throws -> LoadState {
    var state = LoadState()
    let questions = worldsByFrame.map { (frame: $0, world: $1, question: ask("utter.loadState()", in: $1)) }
    for (frame, world, question) in questions {
      let isWithMainFrame = world.session == session
      let answer = Result { try values(of: question, within: isWithMainFrame ? Timeout.answer : Timeout.brief) }
      guard let facts = (frame == id ? try answer.get() : try? answer.get())?.first ?? nil else { continue }
      state.changes[world] = facts["changes"]?.integer ?? 0
      if frame == id { state.main = facts }
    }
    return state
  }

  /// The element that was last pointed at in any frame, or `nil` if that has left the page.
  func pointedElement() throws -> PointedElement? {
    let answers = try worldsByFrame.map { (frame: $0, values: try values(of: ask("utter.pointed()", in: $1))) }
    let time = { (values: [JSON?]) in values.first??["time"]?.double ?? 0 }
    guard let (frame, values) = answers.max(by: { time($0.values) < time($1.values) }),
      let depth = values.first??["ancestors"]?.integer
    else { return nil }
    let nodes = values.dropFirst().compactMap { $0?.domNode }.map {
      ElementKey(frame: number(ofFrame: frame), node: $0).identity
    }
    return PointedElement(contents: Array(nodes.dropFirst(depth)), ancestors: Array(nodes.prefix(depth)))
  }

  /// Calls one of the script's methods with each node, and any further arguments.
  func call(_ method: String, with targets: [FrameNode], and arguments: [JSON] = [], asUser: Bool = false) throws
    -> [DevTools.Question]
  {
    try targets.map(resolve).map { question in
      let parameters: JSON = [
        "objectId": try answer(to: question)["object"]?["objectId"], "userGesture": .flag(asUser),
        "functionDeclaration": .string("function (...rest) { return utter.\(method)(this, ...rest) }"),
        "arguments": .list(arguments.map { ["value": $0] }),
      ]
      return devTools.ask("Runtime.callFunctionOn", parameters + World.givingList, in: question.session)
    }
  }

  /// What the script says of some DOM nodes. One that has gone has `null` in its place.
  func describe(_ domNodes: [Int], in world: World) throws -> JSON {
    var arguments: [JSON] = []
    for batch in domNodes.inBatchesOfQuestions {
      for question in batch.map({ resolve(FrameNode(world: world, node: $0)) }) {
        do {
          arguments.append(["objectId": try answer(to: question)["object"]?["objectId"]])
        } catch DevTools.Failure.refused {
          arguments.append([:])
        }
      }
    }
    let parameters: JSON = [
      "uniqueContextId": .string(world.uniqueID), "functionDeclaration": "(...nodes) => utter.describe(...nodes)",
      "arguments": .list(arguments),
    ]
    let question = devTools.ask("Runtime.callFunctionOn", parameters + World.givingList, in: world.session)
    return (try values(of: question).first ?? nil) ?? [:]
  }

  func frameNode(for key: ElementKey) -> FrameNode? {
    frame(numbered: key.frame).flatMap { worldsByFrame[$0] }.map { FrameNode(world: $0, node: key.node) }
  }

  private func resolve(_ target: FrameNode) -> DevTools.Question {
    let parameters: JSON = [
      "backendNodeId": .integer(target.node), "executionContextId": .integer(target.world.id),
      "objectGroup": World.objectGroup,
    ]
    return devTools.ask("DOM.resolveNode", parameters, in: target.world.session)
  }

  /// Lets the page forget what the script has handed over.
  func releaseObjects(in session: String) -> DevTools.Question {
    devTools.ask("Runtime.releaseObjectGroup", ["objectGroup": World.objectGroup], in: session)
  }
}

extension World {
  fileprivate static let objectGroup: JSON = "utter"

  fileprivate static let givingList: JSON = [
    "objectGroup": objectGroup, "silent": .flag(true),
    "serializationOptions": ["serialization": "deep", "maxDepth": .integer(1)],
  ]

  func evaluating(_ expression: String) -> JSON {
    ["expression": .string(expression), "uniqueContextId": .string(uniqueID)] + Self.givingList
  }
}

extension JSON {
  /// For a node that the script has given.
  var domNode: Int? { self["backendNodeId"]?.integer }
}

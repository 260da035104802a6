import Documents
import TreeFormats

/// What the scripts of a tab's frames say of them.
struct Survey {
  /// What only goes one way while a document lasts.
  struct Counts: Equatable {
    let changes: Int
    /// Of what may have changed a style, and so what is shown.
    let touches: Int
    let isLoaded: Bool
  }

  var counts: [World: Counts] = [:]
  /// The main frame's whole answer.
  fileprivate var main: JSON?

  var changes: [World: Int] { counts.mapValues(\.changes) }
  var httpStatus: Int? { main?["status"]?.integer }
  var isLoaded: Bool { main?["isLoaded"]?.bool != false }

  /// The greatest is the tab that the browser shows, as far as pages can tell: a headless one has them all in view.
  var prominence: (Int, Int, Double) {
    let rank = { (name: String) in self.main?[name]?.bool == true ? 1 : 0 }
    return (rank("hasContent"), rank("isVisible"), main?["opened"]?.double ?? 0)
  }
}

/// Asking the script in each frame.
extension Tab {
  /// Frames inside one another.
  static let deepestFrame = 16

  func ask(_ expression: String, in world: World) -> DevTools.Question {
    devTools.ask("Runtime.evaluate", world.evaluating(expression), in: world.session)
  }

  func answer(to question: DevTools.Question, within patience: Duration = Patience.answer) throws -> JSON {
    try devTools.answer(to: question, within: patience) { isReachable }
  }

  /// The list that an expression has given. A string in it stands for JSON, and an element has its `backendNodeId`.
  func values(of question: DevTools.Question, within patience: Duration = Patience.answer) throws -> [JSON?] {
    let answer = try answer(to: question, within: patience)
    guard answer["exceptionDetails"] == nil, let list = answer["result"]?["deepSerializedValue"]?["value"]?.array else {
      throw DevTools.Failure.refused("the script in the page has failed")
    }
    return list.map { item -> JSON? in
      guard let text = item["value"]?.string else { return item["value"] }
      return try? JSONParser.parse(Array(text.utf8))
    }
  }

  /// Only the main frame has to answer.
  func survey() throws -> Survey {
    var survey = Survey()
    let questions = worldsByFrame.map { (frame: $0, world: $1, question: ask("utter.survey()", in: $1)) }
    for (frame, world, question) in questions {
      let isWithMainFrame = world.session == session
      let answer = Result { try values(of: question, within: isWithMainFrame ? Patience.answer : Patience.aside) }
      guard let facts = (frame == id ? try answer.get() : try? answer.get())?.first ?? nil else { continue }
      survey.counts[world] = .init(
        changes: facts["changes"]?.integer ?? 0, touches: facts["touches"]?.integer ?? 0,
        isLoaded: facts["isLoaded"]?.bool != false)
      if frame == id { survey.main = facts }
    }
    return survey
  }

  /// Calls one of the script's methods with each node.
  func call(_ method: String, with targets: [FrameNode], asUser: Bool = false) throws -> [DevTools.Question] {
    let questions = targets.map { target in
      let parameters: JSON = [
        "backendNodeId": .integer(target.node), "executionContextId": .integer(target.world.id),
        "objectGroup": World.objectGroup,
      ]
      return devTools.ask("DOM.resolveNode", parameters, in: target.world.session)
    }
    return try questions.map { question in
      let parameters: JSON = [
        "objectId": try answer(to: question)["object"]?["objectId"], "userGesture": .flag(asUser),
        "functionDeclaration": .string("function () { return utter.\(method)(this) }"),
      ]
      return devTools.ask("Runtime.callFunctionOn", parameters + World.givingList, in: question.session)
    }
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

import Navigation
import Testing
import TreeFormats
import UITree

struct EventTests {
  private var listener: Listener
  private let beds = Screen(
    of: Branch("Beds", [.header]).inRow(0),
    Branch("Pea", value: "Up").with(\.actions, ["Pick", "Pull"]).with(\.rotors, ["Crops"]).inRow(1),
    Branch("Map", [.link]).inRow(2), Branch("Map", [.button]).inRow(3))

  init() throws { listener = try Listener(givesHints: false) }

  @Test mutating func aRotorMovesBetweenElementsAndAToneMarksTheEnd() {
    listener.send(.tree(beds), .move(.next, by: .control), .move(.previous, by: .link))
    listener.send(.move(.previous, by: Rotor.named("Crops")), .move(.previous, by: .heading), .move(.previous))
    #expect(listener.heardInTurn() == ["Map, button", "Map, link", "Pea, Up", "Beds, heading", "(boundary)"])
  }

  @Test mutating func aRotorMovesInsideAnElement() {
    listener.send(.tree(beds), .focus(.stop(2)), .move(.next, by: .action), .move(.next, by: .action))
    listener.send(.move(.next, by: .action), .move(.last, by: .word), .move(.first, by: .character))
    #expect(listener.heardInTurn() == ["Pea, Up", "Pick", "Pull", "(boundary)", "Up", "capital, P"])
  }

  @Test mutating func readAllGoesOnToTheEnd() {
    listener.send(.tree(beds), .readAll)
    #expect(listener.heardInTurn() == ["Beds, heading", "Pea, Up", "Map, link", "Map, button"])
  }

  @Test mutating func readAllGoesNoFurtherOnceItIsCut() throws {
    listener.send(.tree(beds), .readAll)
    listener.send(.repeat, at: 100)
    let expected: [Listener.Report] = [
      .started("Beds, heading", at: 0), .cut("Beds, heading", at: 100, by: .repeat),
      .started("Beds, heading", at: 100), .finished("Beds, heading", at: 1100),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test mutating func aTargetIsFoundByLabelOrPointOrListsItsCandidates() {
    listener.send(
      .tree(beds), .focus(.label("Map", nth: 2)), .focus(.point(x: 5, y: 35)), .focus(.label("Map", nth: nil)))
    let refusal =
      #"error: the target's label matches 2 elements; add "nth" to choose among "Map" (stop 3), "Map" (stop 4)"#
    #expect(listener.heardInTurn() == ["Map, button", "Pea, Up", refusal])
  }

  @Test mutating func aRefreshKeepsTheFocusEvenWithoutIDs() {
    let (pea, kale, leek) = (Branch("Pea"), Branch("Kale"), Branch("Leek"))
    listener.send(.screenChanged(to: Screen(of: pea, kale, leek), target: .label("Kale", nth: nil)))
    listener.send(.layoutChanged(to: Screen(of: Branch("New"), pea, kale, leek)), .repeat)
    listener.send(.layoutChanged(to: Screen(of: pea, leek), text: "Removed"))
    #expect(listener.heardInTurn() == ["Kale", "Kale", "Leek", "Removed"])
  }

  @Test mutating func anAlertTakesTheFocusIsReadWholeAndHoldsIt() {
    let alert = Branch(children: [Branch("Frost"), Branch("OK")]).with(\.container, .alert).with(\.isModal, true)
    listener.send(.screenChanged(to: Screen(of: Branch("Pea"))))
    listener.send(.layoutChanged(to: Screen(of: Branch("Pea"), Branch(children: [alert]))), .move(.previous))
    #expect(listener.heardInTurn() == ["Pea", "alert, Frost", "OK", "(boundary)"])
  }

  @Test mutating func onlyWhatChangedIsSaid() {
    let (mulch, rows) = (Branch("Mulch", id: "mulch", [.checkbox]), Branch("Rows", id: "rows").with(\.live, .polite))
    listener.send(.screenChanged(to: Screen(of: mulch, rows.with(\.value, "1"))))
    listener.send(.valueChanged("mulch", traits: [.checkbox, .checked]), .valueChanged("rows", to: "2"))
    listener.send(.layoutChanged(to: Screen(of: mulch, rows.with(\.value, "3"))))
    #expect(listener.heardInTurn() == ["Mulch, checkbox", "checked", "2", "not checked", "3"])
  }

  @Test mutating func typingInASecureFieldOnlyClicks() {
    listener.send(.typed("a", isDeleted: false), .focus(on: Branch(nil, id: "pin", [.secureTextField])))
    listener.send(.typed("b", isDeleted: false), .valueChanged("pin", to: "b"))
    #expect(listener.heardInTurn() == ["a", "secure text field", "(click)", "1 character"])
  }

  @Test mutating func aNewScreenForgetsAnInlineFocus() {
    listener.send(.focus(on: Branch("Owed", value: "9")), .tree(Screen(of: Branch("Hello"))), .repeat)
    listener.send(.focus(on: Branch("Paid", value: "9")), .layoutChanged(to: Screen(of: Branch("Goodbye"))), .repeat)
    #expect(listener.heardInTurn() == ["Owed, 9", "Hello", "Paid, 9", "Goodbye"])
  }

  @Test mutating func aValueIsOnlyEverItsOwnNodes() {
    let link = Branch("Pea", [.link]).with(\.children, [Branch("1", id: "badge")])
    listener.send(.screenChanged(to: Screen(of: Branch(children: [link]).with(\.id, "tray"))))
    listener.send(.valueChanged("tray", to: "full"), .valueChanged("badge", to: "2", traits: [.image]), .repeat)
    #expect(listener.heardInTurn() == ["Pea, link", "Pea, link"])
  }

  @Test mutating func aBorrowedLabelFollowsItsSourceAndTheFocusKeepsItsNode() {
    let (emptied, name) = (
      Branch(nil, id: "note", value: "Soon"),
      Branch(nil, id: "name", value: "Pea", [.adjustable]).with(\.identity, NodeID(1))
    )
    let button = Branch(nil, [.button]).with(\.node.relations[.labelledBy], [NodeID(1)])
    listener.send(.screenChanged(to: Screen(of: emptied, name, button), target: .stop(3)))
    var emptying = Node.Change()
    emptying.value = .some(nil)
    listener.send(.valueChanged(.id("note"), emptying), .valueChanged("name", to: "Kale"), .repeat)
    #expect(listener.heardInTurn() == ["Pea, button", "Kale, button"])
  }

  @Test mutating func aChangedLabelOrKindIsFoundByTheNextEvent() {
    listener.send(.screenChanged(to: Screen(of: Branch("Pea"), .combining(Branch(nil, id: "count", value: "1")))))
    listener.send(.move(.next, by: .link), .focus(.label("1", nth: nil)), .move(.first))
    listener.send(.valueChanged("count", to: "2", traits: [.link]))
    listener.send(.move(.next, by: .link), .focus(.label("2", nth: nil)))
    #expect(listener.heardInTurn() == ["Pea", "(boundary)", "1", "Pea", "2, link", "2, link"])
  }

  @Test mutating func actionsComeInOrderFromTheElementItsAncestorsAndItsParts() {
    let row = Branch.combining(Branch("Pea").with(\.actions, ["Part", "Own"])).with(\.actions, ["Own"])
    listener.send(.tree(Screen(of: Branch(children: [row]).with(\.actions, ["Outer"]))), .move(.first))
    for _ in 0..<4 { listener.send(.move(.next, by: .action)) }
    #expect(listener.heardInTurn() == ["Pea", "Own", "Outer", "Part", "(boundary)"])
  }

  @Test mutating func aRefusedEventChangesNothing() {
    listener.send(.tree(beds), .move(.first))
    listener.send(.screenChanged(to: Screen(of: Branch("Shed")), target: .id("spade")), .repeat)
    #expect(listener.heardInTurn().map { $0.prefix { $0 != ":" } } == ["Beds, heading", "error", "Beds, heading"])
  }
}

extension Branch {
  fileprivate func inRow(_ row: Double) -> Branch { with(\.frame, Frame(x: 0, y: row * 30, width: 99, height: 20)) }
}

import Navigation
import Testing
import TreeFormats
import UITree

struct AppFocusTests {
  private func screen(focusedOn id: String, water: Traits = [.button]) -> Screen {
    let nodes = [Branch("Sow", id: "sow", [.button]), Branch("Water", id: "water", water)]
    return Screen(Tree(Branch(children: nodes.map { $0.with(\.isFocused, $0.id == id) })))
  }

  @Test func aNewScreenOpensAtTheAppsFocus() throws {
    var listener = try Listener()
    listener.send(.screenChanged(to: screen(focusedOn: "water"), title: "Beds"))
    #expect(listener.heardInTurn() == ["Beds", "Water, button"])
  }

  @Test func theListenerFollowsTheAppsFocusOnlyWhenThatMoves() throws {
    var listener = try Listener()
    listener.send(.tree(screen(focusedOn: "sow")), .layoutChanged(to: screen(focusedOn: "water")), .move(.previous))
    listener.send(.layoutChanged(to: screen(focusedOn: "water")))
    #expect(listener.heardInTurn() == ["Water, button", "Sow, button"])
  }

  @Test func aLayoutChangeSaysWhatIsNewAboutTheFocus() throws {
    var listener = try Listener()
    listener.send(.screenChanged(to: screen(focusedOn: "water")))
    listener.send(.layoutChanged(to: screen(focusedOn: "water", water: [.button, .expanded])))
    #expect(listener.heardInTurn() == ["Water, button", "expanded"])
  }

  @Test func aNewNameAndANewErrorAreSaidAndAPrivateOneIsNotShown() throws {
    let script = """
      {"type": "screenChanged", "tree": [{"id": "a", "label": "Bed"}, {"id": "b", "label": "Key", "private": true}]}
      {"type": "valueChanged", "target": "a", "label": "Plot", "traits": "invalid", "error": "Too wet"}
      {"type": "focus", "target": "b"} {"type": "valueChanged", "target": "b", "label": "quince"}
      """
    #expect(try heard(script) == ["Bed", "Plot, invalid, Too wet", "[private]", "[private]"])
  }
}

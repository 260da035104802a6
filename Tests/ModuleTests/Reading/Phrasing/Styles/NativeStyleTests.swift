import Phrasing
import Testing

/// Where recordings of apps decide the wording.
struct NativeStyleTests {
  @Test func voiceOverCallsAToggleButtonASwitch() throws {
    let heard = try descriptions(try dump("{label: Italic, traits: [button, toggleButton]}"))
    #expect(heard.map(\.utterance.text) == ["Italic, switch button"])
    #expect(heard.map(\.hint?.text) == ["Double tap to toggle setting."])
  }

  @Test(arguments: [
    ("Prune Button", "button", "Prune, button"), ("Button", "button", "Button, button"),
    ("Bellybutton", "button", "Bellybutton, button"), ("Prune button", "link", "Prune button, link"),
    ("Zurück", "backButton", "back button"),
  ])
  func voiceOverDoesNotSayButtonTwice(label: String, trait: String, said: String) throws {
    #expect(try texts("{label: \(label), traits: \(trait)}") == [said])
  }

  @Test func voiceOverDropsAHintThatIsTheLabel() throws {
    let heard = try descriptions(try dump("[{label: Prune, hint: prune}, {label: Prune, hint: Prunes it}]"))
    #expect(heard.map(\.hint?.text) == [nil, "Prunes it"])
  }

  @Test func talkBackSaysAListsNameOnTheWayInAndOut() throws {
    let tree = "[{label: Herbs, container: list, children: [{label: Dill, position: [1, 8]}]}, {label: Done}]"
    #expect(try texts(tree, style: .talkback) == ["Dill, 1 of 8, in list, Herbs, 8 items", "Done, out of list, Herbs"])
  }

  @Test func talkBackCallsAnImageUnlabelledAndAButtonNot() throws {
    #expect(try texts("[{traits: image}, {traits: button}]", style: .talkback) == ["unlabelled, image", "button"])
  }
}

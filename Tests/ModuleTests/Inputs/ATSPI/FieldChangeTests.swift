import Navigation
import TestSupport
import Testing

@testable import ATSPI

struct FieldChangeTests {
  private func field(_ text: String, caret: Int? = nil, selection: Range<Int>? = nil) -> Widget {
    var widget = Widget()
    (widget.text, widget.caret, widget.selection, widget.states[.editable]) = (text, caret, selection, true)
    return widget
  }

  @Test func aCharacterIsEchoedWhereverItIsTypedOrDeleted() throws {
    var random = SeededRandom(seed: 3)
    for _ in 0..<200 {
      var letters = try (0..<Int.random(in: 0...6, using: &random)).map { _ in
        try #require("aé字".randomElement(using: &random))
      }
      let (before, typed) = (field(String(letters)), try #require("aé字".randomElement(using: &random)))
      letters.insert(typed, at: .random(in: 0...letters.count, using: &random))
      let after = field(String(letters))
      let (typing, deletion) = (
        FieldChange(from: before, to: after).typing, FieldChange(from: after, to: before).typing
      )
      #expect(typing?.text.shown == String(typed) && typing?.isDeleted == false)
      #expect(deletion?.text.shown == String(typed) && deletion?.isDeleted == true)
    }
  }

  @Test func typingOverASelectionIsNoDeletion() {
    let typing = FieldChange(from: field("Kale", selection: 0..<4), to: field("K")).typing
    #expect(typing?.text.shown == "K" && typing?.isDeleted == false)
  }

  @Test(arguments: [(1, "ArrowRight"), (4, "Control+ArrowRight"), (8, "End"), (11, "ArrowDown")])
  func aCaretsMoveTellsItsKey(caret: Int, key: String) {
    let text = "Sow kale\nin May"
    #expect(FieldChange(from: field(text, caret: 0), to: field(text, caret: caret)).likelyKey?.description == key)
  }
}

import Testing
import TreeFormats

/// These formats can hold a password in the clear.
struct PrintedSecretTests {
  private static let composeNode = "Node #1 at (l=0.0, t=0.0, r=9.0, b=9.0)px\n"

  @Test(arguments: [
    composeNode + "EditableText = 'quince'\nError = '[401] Wrong'\n[Password]\nActions = [SetText]",
    composeNode + "EditableText = 'quince'\nText = '[Lock]'",
    composeNode + "EditableText = 'quince'\nText = '[Password]'\nActions = [SetText]",
    composeNode
      + "EditableText = '••••••'\nInputText = 'quince'\nText = '[quince]'\nPassword = 'kotlin.Unit'\nActions = [SetText]",
    "SemanticsNode#0\n flags: isTextField, isObscured\n label: \"Lock, quince\"\n value: \"quince\"",
    "SemanticsNode#0\n flags: isTextField\n label: \"PIN\"\n value: \"quince\"",
    #"uid=1_1 textbox "Password" novel value="quince""#,
    #"{"role": "RootWebArea", "children": [{"role": "textbox", "name": "CVV", "value": "quince"}]}"#,
    "- cell \"Key quince\":\n  - text: Key\n  - textbox \"Password\" [aria-hidden]: quince",
    "TextView, 0x1, {{0.0, 0.0}, {9.0, 9.0}}, value: Hi\n t = 3.2s Type 'quince'\nButton, 0x2, {{0.0, 9.0}, {9.0, 9.0}}",
  ])
  func aPrintedPasswordIsNotKept(text: String) throws {
    #expect(try !dump(text).tree.json.compactText.contains("quince"))
  }

  @Test func aCardNumberThatIsItsFieldsLabelIsPrivateInItsNeighbourToo() throws {
    let number = "4111 1111 1111 1111"
    let text = """
      TextField, 0x1, {{0.0, 0.0}, {90.0, 44.0}}, label: '\(number)', value: \(number)
      StaticText, 0x2, {{0.0, 50.0}, {90.0, 44.0}}, label: 'Paying with \(number)'
      """
    let stored = try dump(text).tree.json.compactText
    #expect(stored.contains("[private]") && !stored.contains("4111"))
  }
}

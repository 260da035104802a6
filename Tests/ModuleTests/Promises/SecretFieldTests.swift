import Regression
import TestSupport
import Testing
import TreeFormats
import UtterKit

/// Every source asks one judge whether a field holds a secret.
struct SecretFieldTests {
  /// A field of this name, holding "quince", as each source writes it.
  private static func sources(named name: String) -> [String] {
    [
      #"{"label": "\#(name)", "value": "quince", "traits": "textEntry"}"#,
      #"[{"id": "l", "label": "\#(name)"}, {"labelledBy": "l", "value": "quince", "traits": "textEntry"}]"#,
      #"- textbox "\#(name)": quince"#,
      #"{"role": "RootWebArea", "children": [{"role": "textbox", "name": "\#(name)", "value": "quince"}]}"#,
      #"[{"nodeId": "1", "role": {"value": "textbox"}, "name": {"value": "\#(name)"}, "value": {"value": "quince"}}]"#,
      #"<hierarchy><node class="EditText" hint="\#(name)" text="quince" clickable="true"/></hierarchy>"#,
      #"<XCUIElementTypeApplication><XCUIElementTypeTextField label="\#(name)" value="quince"/></XCUIElementTypeApplication>"#,
      "SemanticsNode#0\n │\n └─SemanticsNode#1\n     flags: isTextField\n     label: \"\(name)\"\n     value: \"quince\"",
      "Node #1 at (l=0.0, t=0.0, r=9.0, b=9.0)px\nEditableText = 'quince'\nText = '[\(name)]'\nActions = [SetText]",
    ]
  }

  private func leaks(_ source: String, _ secret: String = "quince") throws -> Bool {
    try (Trace(of: source).writings + dump(source).tree.unwrappedJSON.compactText).contains(secret)
  }

  @Test(arguments: ["New password", "API key"])
  func everySourceKeepsTheSecret(name: String) throws {
    #expect(try Self.sources(named: name).filter { try leaks($0) } == [])
  }

  @Test func everySourceLeavesAnOrdinaryFieldAlone() throws {
    #expect(try Self.sources(named: "Secret garden plan").filter { try !leaks($0) } == [])
  }

  @Test(arguments: [
    "Password (at least 8 characters)", "Enter your pin to continue", "PIN entry", "Client secret", "Token", "CVV2",
    "Personal access token", "Seed phrase", "2FA code", "Card number", "Ｐａｓｓｗｏｒｄ", "Neues Passwort", "API-Schlüssel",
    "Wiederherstellungsphrase", "Jeton d’accès", "MOT DE PASSE", "Contrasena", "Frase de recuperación", "Nova senha",
    "Chave de API", "Token di accesso", "Herstelzin", "Powtórz hasło", "Klucz API", "ŞİFRENİZ", "API ANAHTARI",
    "Введите пароль", "Токен доступа", "كلمة السر", "رمز الوصول", "नया पासवर्ड", "एक्सेस टोकन", "새 비밀번호", "복구 문구",
    "请输入密码", "API密钥", "PIN码", "暗証番号", "Token API", "Clé de l’API", "ПИН карты", "Parolayı girin", "الرمز السري",
    "MFA code", "Credit card", "N° de carte", "Password expired, enter a new one", "Token (expires in a week)",
  ])
  func aFieldThatIsNamedForASecretIsLeftOutOfTheSnapshot(name: String) throws {
    #expect(try !Transcript(source: "- textbox \"\(name)\": quince").snapshot.text.contains("quince"))
  }

  @Test(arguments: [
    "Shipping note", "Pin colour", "Secret ingredient", "Password hint", "API key name", "Token amount", "Max tokens",
    "Search passwords", "Spinning class", "Passworthinweis", "Nom de la clé API", "Поиск пароля", "密码提示", "Keyword",
    "Email for password reset", "Passwordless email", "Description of API key", "암호화폐 금액", "स्पिन", "Şifreleme yöntemi",
    "Имя токена", "令牌数量", "Credit card holder",
  ])
  func aFieldWithALookalikeNameStaysInTheSnapshot(name: String) throws {
    #expect(try Transcript(source: "- textbox \"\(name)\": quince").snapshot.text.contains("quince"))
  }

  @Test(arguments: [
    #"<hierarchy><node class="EditText" text="quince" clickable="true"><node text="API key"/></node></hierarchy>"#,
    "{traits: textEntry, value: quince, children: [{label: API key}]}", "{traits: textEntry, value: quince, hint: PIN}",
    "{grouping: combine, children: [{label: API key}, {traits: textEntry, value: quince}]}",
    "- text: Password\n- textbox: quince", "{title: Key quince, label: API key, traits: textEntry, value: quince}",
    "{title: Key quince, traits: secureTextField, value: quince}",
    "[{label: Seed phrase, traits: textEntry, value: qui nce}, {label: Saved quince}]",
    "uid=1_0 RootWebArea \"beds.example/a?token=quince\"\n  uid=1_1 link \"Sow\"",
  ])
  func aSecretIsKeptWhereverItsNameOrItsCopyIs(source: String) throws { #expect(try !leaks(source)) }

  @Test(arguments: [
    "- heading \"New password\"\n- textbox: quince", "- text: Lost your PIN?\n- textbox: quince",
    "{traits: textEntry, value: quince, hint: We will send a link for your password}",
    "- combobox \"Credit card\":\n  - option \"quince\" [selected]",
  ])
  func aMentionOfASecretNearAFieldLeavesItPublic(source: String) throws { #expect(try leaks(source)) }

  @Test(arguments: [#""label": "API key", "value": "4012""#, #""value": "4012 8888 8888 1881""#])
  func aFieldIsJudgedAgainWhenItChanges(change: String) throws {
    let script = """
      {"type": "screenChanged", "tree": {"id": "n", "label": "Note", "traits": "textEntry"}}
      {"type": "valueChanged", "target": "n", \(change)} {"type": "repeat"}
      """
    let writings = try Trace(of: script).writings
    #expect(writings.contains("[private]") && !writings.contains("4012"))
  }

  @Test func aSecretOnShowIsHeardAndKeepsItsWording() throws {
    let field = try descriptions(try dump("{label: Password, value: quince, traits: textEntry}"))[0].utterance
    #expect(field.text == "Password, [private], text field" && field.words.unwrapped.contains("quince"))
  }

  @Test func aFieldIsKnownByItsIdentifierOrByACardsNumber() throws {
    #expect(try !leaks(#"<hierarchy><node class="EditText" resource-id="a:id/loginPwd" text="quince"/></hierarchy>"#))
    #expect(try !leaks("{label: Number, value: 4242 4242 4242 4242, traits: textEntry}", "4242"))
    #expect(try leaks("{label: Number, value: 4242 4242 4242 4243, traits: textEntry}", "4242"))
  }

  @Test(arguments: [
    "{label: quince, hint: It is quince., value: quince, traits: secureTextField}",
    "[{label: API key, value: quince, traits: textEntry}, {label: Copy quince, traits: button}]",
    "- textbox \"Password\": quince\n- text: You typed quince",
  ])
  func aCopyOfASecretIsPrivate(source: String) throws { #expect(try !leaks(source)) }

  @Test func aCopyInANewLabelIsPrivate() throws {
    let script = """
      {"type": "screenChanged", "tree": {"id": "p", "label": "Gate", "traits": "secureTextField"}}
      {"type": "valueChanged", "target": "p", "value": "quince", "error": "quince is too short"} {"type": "repeat"}
      """
    let writings = try Trace(of: script).writings
    #expect(writings.contains("[private]") && !writings.contains("quince"))
  }

  @Test(arguments: [
    ("{label: Memo, value: quince}", "{label: Memo, value: quince, private: true}"),
    ("{label: Gate, value: quince, traits: textEntry}", "{label: Gate, value: quince, traits: secureTextField}"),
    ("[{label: quince}, {label: A, private: true}]", "[{label: quince, private: true}, {label: A, private: true}]"),
    (#"{"type": "announcement", "text": "quince"}"#, #"{"type": "announcement", "text": "quince", "private": true}"#),
    (
      #"{"type": "tree", "tree": {"traits": "textEntry"}} {"type": "typed", "text": "quince"}"#,
      #"{"type": "tree", "tree": {"traits": "secureTextField"}} {"type": "typed", "text": "quince"}"#
    ),
  ])
  func aDifferenceDoesNotQuoteWhatHasBecomeSecret(old: String, new: String) throws {
    let transcriber = try settings().makeTranscriber()
    let snapshots = try [old, new].map { try transcriber.snapshot(of: [try lastInput(in: $0)]) }
    let changes = Difference(from: snapshots[0], to: snapshots[1]).changes.map(\.json.compactText).joined()
    #expect(snapshots[0].text.contains("quince") && changes.contains("[withheld]") && !changes.contains("quince"))
  }

  @Test func aDifferenceBesideAnOldSecretQuotesAsUsual() throws {
    let transcriber = try settings().makeTranscriber()
    let snapshots = try ["Sow", "Reap"].map { label in
      try transcriber.snapshot(of: [try lastInput(in: "[{traits: secureTextField}, {label: \(label), traits: button}]")]
      )
    }
    #expect(Difference(from: snapshots[0], to: snapshots[1]).lines(inColour: false).joined().contains("Sow"))
  }
}

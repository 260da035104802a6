import Documents
import Testing

struct CommandTests {
  private let button = #"{"label": "Pay", "traits": "button"}"#

  @Test(arguments: [
    ("utter raed x", 2, #"did you mean "read"?"#), ("utter read x --jsno", 2, #"did you mean "--json"?"#),
    ("utter read x", 2, "x: cannot read it"), ("utter say a --rate 5", 2, "from 80 to 900"),
    ("utter check .", 2, "no screens or flows"),
    ("echo '{}' | utter send", 3, "no daemon is listening"), ("echo '[1' | utter replay -", 1, "standard input:1: "),
    ("truncate -s 129M x; ulimit -t 20; utter read x", 2, "larger than 128 MB"),
    ("utter verbalize a >/dev/full", 2, "cannot write"),
    ("echo '{\"label\": \"A\"}' | utter replay -", 2, "this is a screen"),
    ("echo 'label: A' | utter audit - --format android", 2, "it looks like utter"),
  ])
  func aFailureHasItsStatusAndSaysWhatToDo(command: String, status: Int32, message: String) throws {
    let outcome = try Sandbox().run(command)
    #expect(outcome.status == status && outcome.errors.contains(message) && outcome.output.isEmpty, "\(outcome)")
  }

  @Test func alternativesAreNumberedTimedAndAudited() throws {
    let sandbox = try Sandbox()
    let lines = try sandbox.run("utter say Pay 'Pay button' --traits button --rate 600").lines
    #expect(
      lines.map { $0.prefix { $0 != "(" && $0 != ":" } } == [
        "1. Pay, button ", "2. Pay, button ", "   warning, role-in-label",
      ])
    #expect(sandbox.card.isAudible)
  }

  @Test func atThePromptABlankLineRepeatsAndANumberGoesBack() throws {
    let sandbox = try Sandbox()
    #expect(
      try sandbox.run("printf 'One\\nTwo\\n\\n1\\n' | utter say -i --wav x.wav").lines.map { $0.prefix(6) } == [
        "1. One", "2. Two", "2. Two", "1. One",
      ])
  }

  @Test func readShowsHintsOnlyWhenAsked() throws {
    let sandbox = try Sandbox(["a.json": #"[{"label": "Pay", "hint": "Uses your card"}, {"label": "Back"}]"#])
    #expect(try sandbox.run("utter read a.json").lines == ["Pay", "Back"])
    #expect(try sandbox.run("utter read a.json --hints").lines == ["Pay", "  hint: Uses your card", "Back"])
  }

  @Test(arguments: ["default", "calm", "fast", "high", "mandarin"])
  func theSameInputGivesTheSameWAV(voice: String) throws {
    let sandbox = try Sandbox()
    let say = "utter say 'Total 合计' --value 12 --hint Pays --no-print --voice \(voice)"
    #expect(try sandbox.run("\(say) --wav a.wav; \(say) --wav - | cat >b.wav; cmp -i 44 a.wav b.wav").status == 0)
    #expect(try sandbox.sound(in: "a.wav").count > 10_000)
  }

  /// The engine has no sound for some of these characters, and is crashed by others.
  @Test(arguments: ["ar", "de", "hi", "ja", "ru", "sv", "zh"])
  func noCharacterIsMute(language: String) throws {
    let sandbox = try Sandbox()
    for character in ["(", ";", "；", "\u{200B}", "©", "⣿", "🪿", "ъ", "\u{301}", "𪚥"] {
      try sandbox.run(
        "rm -f a.wav; utter say '\(character)' --say-as characters --language \(language) --rate 450 --wav a.wav")
      #expect(try sandbox.sound(in: "a.wav").contains { $0 > 1000 }, "\(character)")
    }
  }

  @Test func aSpeltLetterIsHeardAsThatLetter() throws {
    #expect(
      try Sandbox().run("utter verbalize --phonemes --label Code A7A1").lines.last?.contains("'eI s'Ev@n 'eI w")
        == true)
  }

  @Test func checkFailsUntilItsOwnCommandAcceptsTheChange() throws {
    let sandbox = try Sandbox([
      "s/a b.json": button, "s/broken.json": "{\"label\": ", "s/gone.json.spoken": "utter snapshot 1\n",
    ])
    let first = try sandbox.run("GITHUB_ACTIONS=true utter check s --junit out.xml")
    #expect(first.status == 2 && first.lines.last == "3 files: 1 orphaned, 1 unreadable, 1 without a snapshot")
    #expect(first.lines.count { $0.hasPrefix("::error file=s/") } == 3)
    #expect(sandbox.folder.read("out.xml").contains(#"tests="3" failures="2" errors="1""#))

    try sandbox.run("rm s/broken.json; utter check s | sed -n 's/  to accept: //p' | sh")
    #expect(try sandbox.run("UTTER_LANGUAGE=de utter check s").lines == ["1 file: 1 unchanged"])
    try sandbox.folder.write(button.replacing("Pay", with: "Buy"), to: "s/a b.json")
    let changed = try sandbox.run("utter check s")
    #expect(changed.status == 1 && changed.lines.contains("  line 2: Pay has a new label: [-Pay-]{+Buy+}, button"))
    let printed = try sandbox.run("utter check s --json --junit out.xml")
    let result = try JSONParser.parse(Array(printed.output.utf8))
    let change = try #require(result["changes"]?.array?.first)
    #expect(printed.status == 1 && result["result"] == "changed" && change["kind"] == "label")
    #expect(change["lines"]?.array?.first?["after"]?["text"] == "Buy, button")
    #expect(sandbox.folder.read("out.xml").contains(#"<failure message="Pay has a new label">"#))
    #expect(try sandbox.run("utter check s --snapshots kept --update; cat kept/*").lines.last == "Buy, button")
  }

  @Test func underGitHubActionsALabelCannotPassForAnAnnotation() throws {
    let sandbox = try Sandbox(["a.json": #"{"label": " ::warning::x ##[group]y"}"#])
    let lines = try sandbox.run("export GITHUB_ACTIONS=true; utter read a.json; utter check a.json").lines
    #expect(lines.first == #"\u003A:warning::x \u0023#[group]y"#)
    #expect(lines.filter { $0.hasPrefix("::") }.map { $0.prefix(12) } == ["::error file"])
  }

  @Test func anErrorFailsTheAuditAndIsInItsSARIFLog() throws {
    let sandbox = try Sandbox(["a.json": #"{"traits": "button"}"#])
    #expect(try sandbox.run("utter audit a.json --sarif out.sarif").status == 1)
    #expect(
      try JSONParser.parse(Array(sandbox.folder.read("out.sarif").utf8))["runs"]?.array?.first?["results"]?.array?.count
        == 1)
  }

  @Test func doctorReportsEveryFaultAtOnce() throws {
    let sandbox = try Sandbox([
      "utter.yaml": "voise: calm", ".config/utter/voices/mine.yaml": "engine: {en: klingon-x}",
    ])
    let outcome = try sandbox.run("utter doctor --device missing")
    #expect(
      outcome.lines.filter { $0.hasPrefix("fault") }.map { $0.split(separator: ": ")[1] } == [
        "configuration", "voice mine", "device",
      ])
    #expect(outcome.status == 3)
    #expect(try Sandbox().run("utter doctor").status == 0)
  }

  @Test func sayGivesEachWordingsWordsAndLengthAsJSON() throws {
    let lines = try Sandbox().run("utter say 'Row 2' 'Row 2 button' --traits button --style talkback --json").lines
    let wordings = try lines.map { try JSONParser.parse(Array($0.utf8)) }
    #expect(wordings.map { $0["spoken"]?.string } == ["Row two, button", "Row two button, button"])
    #expect(try #require(wordings[0]["milliseconds"]?.integer) < #require(wordings[1]["milliseconds"]?.integer))
    #expect(wordings.map { $0["findings"]?.asList.count } == [nil, 1])
  }

  @Test func aRelativeConfigurationFolderIsIgnored() throws {
    let sandbox = try Sandbox(["near/utter/utter.yaml": "language: de", ".config/utter/utter.yaml": "language: es"])
    #expect(try sandbox.run("XDG_CONFIG_HOME=near utter verbalize 7").lines == ["siete"])
    #expect(try sandbox.run("XDG_CONFIG_HOME=$PWD/near utter verbalize 7").lines == ["sieben"])
  }

  @Test func readHidesPrivateTextWhenItIsToldTo() throws {
    let screen = { (text: String) in #"{"label": "\#(text)", "hint": "\#(text)", "private": true}"# }
    let sandbox = try Sandbox(["utter.yaml": "speakPrivate: false", "a.json": screen("Fir"), "b.json": screen("Yew")])
    let compare = "rm -f a b; utter read a.json --wav a && utter read b.json --wav b && cmp a b"
    #expect(try sandbox.run(compare).status == 0)
    #expect(try sandbox.run("rm utter.yaml; " + compare).status == 1)
  }

  @Test func aTreeThatWasHalfReadGetsNoVerdictOnceItIsConverted() throws {
    let outcome = try Sandbox(["a.yaml": "[{label: Wait, unread: busy}, {label: Beds, chidren: [{traits: button}]}]"])
      .run(
        "utter convert a.yaml | utter audit - --wait-for Beds")
    #expect(outcome.status == 2 && outcome.errors.contains("not read by convert"))
  }
}

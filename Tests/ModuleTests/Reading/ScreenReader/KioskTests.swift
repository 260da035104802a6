import Navigation
import Replay
import Scheduler
import ScreenReader
import SpokenText
import Testing
import TreeFormats
import UITree
import Wire

struct KioskTests {
  private let secret = RichText("Row 14").madePrivate()

  @Test(arguments: Policy.allCases)
  func theLastMessageIsSaidAgainWholeAndOnlyOnce(policy: Policy) throws {
    var listener = try Listener(policy: policy)
    listener.send(.announcement("Take your ticket", priority: .default), at: 0)
    listener.send(.repeatMessage, at: 300)
    listener.send(.repeatMessage, at: 400)

    let expected: [Listener.Report] = [
      .started("Take your ticket", at: 0), .cut("Take your ticket", at: 300, by: .repeat),
      .started("Take your ticket", at: 300), .cut("Take your ticket", at: 400, by: .repeat),
      .started("Take your ticket", at: 400), .finished("Take your ticket", at: 1400),
    ]
    #expect(try listener.timelineOnceQuiet() == expected)
  }

  @Test func aMessageThatAPatientPolicyHasPutOffIsNotSaidTwiceEither() throws {
    var listener = try Listener(policy: .patient)
    listener.send(.announcement("Take your ticket"), at: 0)
    listener.send(.focus(on: Branch("Done")), at: 100)
    listener.send(.repeatMessage, at: 200)
    #expect(try listener.soundedWords() == ["Take your ticket", "Done", "Take your ticket"])
  }

  @Test func aTitleIsAMessageAndAFocusIsNot() throws {
    var listener = try Listener()
    listener.send(.repeatMessage, .screenChanged(to: Screen(of: Branch("Single")), title: "Tickets"), .repeatMessage)
    #expect(listener.heardInTurn() == ["(boundary)", "Tickets", "Single", "Tickets"])
  }

  @Test func aResetEndsEvenHighSpeechAndAPauseAndLeavesNothingToRepeat() throws {
    var listener = try Listener()
    listener.send(.tree(Screen(of: Branch("Seat"))), .announcement("Paid", priority: .high))
    listener.send(.pause, at: 100)
    for event in [Event.reset, .wait, .repeatMessage, .wait, .repeat, .wait, .move(.next)] {
      listener.send(event, at: 200)
    }

    #expect(try listener.timelineOnceQuiet() == [.started("Paid", at: 0), .cut("Paid", at: 200, by: .reset)])
  }

  @Test func aResetUndoesEverySet() throws {
    let set =
      #"{"type": "set", "voice": "fast", "volume": 30, "language": "de", "hints": false, "device": "jack", "speakPrivate": false}"#
    let statuses = try statuses(after: ["", set, #"{"type": "reset"}"#])
    #expect(statuses[1].contains(#""deviceName":"jack","speakPrivate":false"#))
    #expect(statuses[2] == statuses[0])
  }

  @Test(arguments: [
    (#""volume": "+25""#, #""rate":175,"volume":125"#), (#""volume": "-200""#, #""rate":175,"volume":0"#),
    (#""rate": "+900""#, #""rate":900,"volume":100"#), (#""rate": "-15", "volume": "40""#, #""rate":160,"volume":40"#),
    (#""volume": 5} {"type": "set", "volume": "Auto""#, #""rate":175,"volume":100"#),
  ])
  func stepsStayWithinTheRange(keys: String, levels: String) throws {
    #expect(try statuses(after: [#"{"type": "set", \#(keys)}"#])[0].contains(levels))
  }

  @Test(arguments: [
    #"file:'|touch owned'"#, "file:out.raw", "tee:default,out.raw", "pcm.file:out.raw", "plug:file:out.raw",
    "plug:{type file}", "",
  ])
  func aDeviceNameCannotWriteAFileOrRunACommand(name: String) throws {
    #expect(try heard(#"{"type": "set", "device": "\#(name)"}"#).map { $0.contains("not the plain name") } == [true])
  }

  @Test func autoIsTheConfiguredDevice() throws {
    let statuses = try statuses(after: [
      #"{"type": "set", "device": "plughw:CARD=Jack,DEV=0"}"#, #"{"type": "set", "device": "auto"}"#,
    ])
    #expect(statuses.map { $0.contains("deviceName") } == [true, false])
  }

  @Test func aChangeOfVolumeActsOnWhatIsBeingSaidAndWhatWaits() throws {
    let script = """
      {"type": "focus", "node": {"label": "Single", "hint": "One way"}}
      {"at": 400, "type": "set", "volume": "-40"}
      """
    let sounds = try Replay(eventLines(script), options: try options(), isPaced: false) { _ in .seconds(1) }.sounds
    #expect(sounds.map { "\($0.offset.milliseconds) \($0.playback.voice.volume)" } == ["0 100", "400 60", "0 51"])
  }

  @Test func privateTextIsReplacedOnceAndTheRestIsSaid() throws {
    var listener = try Listener()
    listener.send(.set(Adjustment(speaksPrivate: false)), .focus(on: Branch(secret, value: secret, [.button])))
    #expect(try listener.soundedWords() == ["hidden for privacy, button"])
  }

  @Test func privateSpeechStopsWhenItMayNoLongerBeSoundedAndIsNotRepeated() throws {
    var listener = try Listener()
    listener.send(.announcement(secret), .announcement(RichText("Seat 2").madePrivate(), queues: true))
    listener.send(.set(Adjustment(speaksPrivate: false)), at: 200)
    listener.send(.repeatMessage, at: 3000)
    #expect(try listener.soundedWords() == ["Row fourteen"] + Array(repeating: "hidden for privacy", count: 3))
  }

  @Test(arguments: [#""device": "a b""#, #""volume": 900"#, #""voice": "nobody""#])
  func aFaultInAnotherKeyStillHidesPrivateText(fault: String) throws {
    let status = try statuses(after: [#"{"type": "set", "rate": 300, "speakPrivate": false, \#(fault)}"#])[0]
    #expect(status.contains(#""speakPrivate":false"#) && status.contains(#""rate":175"#))
  }

  @Test func aToneIsHeardAheadOfTheAnnouncementThatFollowsIt() throws {
    var listener = try Listener()
    listener.send(.focus(on: Branch("Pay")), at: 0)
    listener.send(.tone(.error), at: 100)
    listener.send(.announcement("Declined"), at: 100)
    #expect(try listener.soundedWords() == ["Pay", "(error)", "Declined"])
  }

  @Test func anAppCannotPlayTheReadersOwnTones() throws {
    #expect(try heard(#"{"type": "tone", "name": "Success"}"#) == ["(success)"])
    #expect(try heard(#"{"type": "tone", "name": "screen"}"#).map { $0.contains("unknown tone") } == [true])
  }

  @Test func deletingInASecureFieldSoundsDifferentFromTyping() throws {
    var listener = try Listener(givesHints: false)
    listener.send(
      .focus(on: Branch("PIN", [.secureTextField])), .typed("7", isDeleted: false), .typed("7", isDeleted: true))
    #expect(listener.heardInTurn().suffix(2) == ["(click)", "(delete)"])
  }

  @Test(arguments: ["voiceover", "talkback"])
  func aKeypadUserGetsTheAppsHintAndNoGesture(style: String) throws {
    let script = #"{"type": "focus", "node": {"label": "Receipt", "hint": "Press 1", "traits": ["switchButton"]}}"#
    let hints = try ["touch", "keypad"].map { input in
      Replay(eventLines(script), options: try settings([.input: input, .style: style]).makeReaderOptions()).heard.last
    }
    #expect(hints[0]?.contains("ouble") == true && hints[1] == "Press 1")
  }

  /// The status after each of these events.
  private func statuses(after events: [String]) throws -> [String] {
    let script = events.map { $0 + "\n" + #"{"type": "status"}"# }.joined(separator: "\n")
    return Replay(eventLines(script), options: try options()).replies.compactMap { line in
      if case .status(let status) = line.reply { status.json.compactText } else { nil }
    }
  }

  @Test func aNewScreenEndsTheLastMessage() throws {
    var listener = try Listener()
    listener.send(.announcement("The gate is shut"), .screenChanged(to: Screen(of: Branch("Single"))), .repeatMessage)
    #expect(listener.heardInTurn().last == "(boundary)")
  }

  @Test func aKeyThatNothingAnswersGetsATone() throws {
    var listener = try Listener()
    listener.send(.keypad(.pressed), .announcement("Paid"), .keypad(.answered), .keypad(.pressed), .keypad(.answered))
    #expect(listener.heardInTurn() == ["Paid", "(boundary)"])
  }
}

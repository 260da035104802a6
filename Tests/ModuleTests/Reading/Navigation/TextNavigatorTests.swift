import SpokenText
import TestSupport
import Testing
import UITree

@testable import Navigation

struct TextNavigatorTests {
  private static func text(_ words: RichText) -> Branch { Branch(Node(.text, flow: .inline, label: words)) }
  private static func inline(_ role: Role, _ children: Branch...) -> Branch {
    Branch(Node(role, flow: .inline), children: children)
  }
  private static func block(_ role: Role, _ children: Branch...) -> Branch {
    Branch(Node(role, flow: .block), children: children)
  }

  private static let sentence = block(
    .paragraph, text("Sow "), inline(.link, text("broad beans")), text(" or "), inline(.link, text("peas")), text("."))

  private func screen(_ content: [Branch]) -> Screen {
    Screen(Tree(Branch(Node(.document, flow: .block), children: content), platform: .web))
  }

  private struct Layout: TextLayout {
    let lineRules: LineRules

    func presentation(of view: NodeView) -> Presentation { ObjectLayout().presentation(of: view) }
  }

  /// A screen keeps one text for each type of layout, so each navigator gets a screen of its own.
  private func navigator(_ content: [Branch], limit: LineRules.Limit = .atMost(100)) -> TextNavigator {
    TextNavigator(screen(content), layout: Layout(lineRules: LineRules(limit: limit)))
  }

  private func ranges(of unit: TextUnit, moving movement: Movement = .next, by navigator: TextNavigator) -> [Range<Int>]
  {
    let move = { navigator.range(of: unit, moving: movement, from: $0) }
    return move(nil).map { Array(sequence(first: $0) { move($0.lowerBound) }) } ?? []
  }

  /// Each unit in turn, with what is entered and left written as tags.
  private func read(_ content: Branch..., by unit: TextUnit, limit: LineRules.Limit = .atMost(100)) -> [String] {
    let navigator = navigator(content, limit: limit)
    let all = ranges(of: unit, by: navigator)
    let role = { (id: NodeID) in navigator[id]?.node.role.name ?? "" }
    return zip(all, [[]] + all.map { navigator.trail(at: $0.upperBound - 1) }).map { range, previous in
      navigator.encounters(in: range, after: previous).map { encounter in
        switch encounter {
        case .enter(let id): "<\(role(id))>"
        case .leave(let id): "</\(role(id))>"
        case .text(let text, _, _): text.shown
        case .stay, .gap, .edge: ""
        }
      }.joined()
    }
  }

  @Test func sentenceWithTwoLinksIsOneLineAndItsFullStopStaysWithTheLast() {
    #expect(read(Self.sentence, by: .line) == ["<paragraph>Sow <link>broad beans</link> or <link>peas</link>."])
    #expect(
      read(Self.sentence, by: .object) == [
        "<paragraph>Sow ", "<link>broad beans</link> ", "or ", "<link>peas</link>.",
      ])
  }

  @Test func wordEndsAtALinkButNotAtEmphasis() {
    let words = Self.block(
      .paragraph, Self.text("un"), Self.inline(.strong, Self.text("dug")), Self.text(" bed"),
      Self.inline(.link, Self.text("3")))
    #expect(read(words, by: .word) == ["<paragraph>un<strong>dug</strong> ", "bed", "<link>3"])
  }

  @Test func characterIsAWholeGrapheme() { #expect(read(Self.text("e\u{301}🇵🇹!"), by: .character) == ["é", "🇵🇹", "!"]) }

  @Test func containersAreLeftInnermostFirstAndEnteredOutermostFirst() {
    let list = Self.block(.list, Self.block(.listitem, Self.text("Kale")), Self.block(.listitem, Self.text("Leek")))
    let expected = [
      "<blockquote><list><listitem>Kale", "</listitem><listitem>Leek", "</listitem></list></blockquote>Done",
    ]
    #expect(read(Self.block(.blockquote, list), Self.text("Done"), by: .line) == expected)
  }

  @Test func longParagraphIsCutAtAWordOrElseAtTheLimit() {
    let long = Self.text("thin the carrots\nrhododendrons")
    #expect(read(long, by: .line, limit: .atMost(10)) == ["thin the ", "carrots\n", "rhododendr", "ons"])
    #expect(read(long, by: .paragraph, limit: .atMost(10)) == ["thin the carrots\n", "rhododendrons"])
    #expect(read(long, by: .line, limit: .firstSpaceAfter(5)) == ["thin the ", "carrots\n", "rhododendrons"])
  }

  @Test func emptyCellCanBeReached() {
    let table = Self.block(.table, Self.block(.row, Self.block(.cell, Self.text("May")), Self.block(.cell)))
    #expect(read(table, by: .line) == ["<table><row><cell>May", "</cell><cell>"])
  }

  @Test func fieldIsItsValueAndAPasswordGivesNoCharacterAway() {
    var field = Node(.textbox, flow: .inlineBlock, label: "Gate")
    field.value = "oak"
    #expect(read(Branch(field), by: .line) == ["<textbox>oak"])
    field.keepSecret(.secure)
    #expect(!read(Branch(field), by: .character).joined().dropFirst("<textbox>".count).contains(where: "oak".contains))
    #expect(read(Self.text(RichText("oak").madePrivate()), by: .character) == Array(repeating: "[private]", count: 3))
  }

  @Test func positionOutlastsAnInsertionBeforeIt() throws {
    let kept = Self.block(.paragraph, Self.text("Water daily").with(\.identity, NodeID(7)))
    let navigator = navigator([Self.sentence, kept])
    let word = try #require(
      navigator.offset(of: TextPosition(NodeID(7), offset: 8)).flatMap { navigator.range(of: .word, at: $0) })
    #expect(navigator.plainText(in: word) == "daily")
    #expect(navigator.position(at: word.lowerBound) == TextPosition(NodeID(7), offset: 6))
    #expect(navigator.offset(of: TextPosition(NodeID(8))) == nil)
  }

  @Test func eachElementOfAnAppIsALine() {
    let navigator = TextNavigator(
      Screen(Tree(Branch(children: [Branch("Beds"), Branch("Shed door")]))), layout: ObjectLayout())
    #expect(ranges(of: .line, by: navigator).map(navigator.plainText) == ["Beds", "Shed door"])
    #expect(ranges(of: .word, by: navigator).count == 3)
  }

  @Test(arguments: 0..<20)
  func everyUnitOfTextCoversThePageOnceInBothDirections(seed: Int) {
    var random = SeededRandom(seed: seed)
    var written = ""
    func branch(depth: Int) -> Branch {
      guard depth > 0, random.below(4) > 0 else {
        let words = String(
          (0..<1 + random.below(11)).map { _ in random.pick(Array("ab \n")) })
        written += words
        return Self.text(RichText(words))
      }
      let node = Node(
        random.pick([.link, .strong, .paragraph, .list]),
        flow: random.pick(Flow.allCases))
      return Branch(node, children: (0..<1 + random.below(3)).map { _ in branch(depth: depth - 1) })
    }
    let navigator = navigator([branch(depth: 4), branch(depth: 4)], limit: .atMost(9))

    for unit in [TextUnit.character, .word, .line, .paragraph] {
      let forwards = ranges(of: unit, by: navigator)
      let heard = forwards.flatMap { navigator.encounters(in: $0, after: []) }.map {
        if case .text(let text, _, _) = $0 { text.shown } else { "" }
      }
      #expect(heard.joined() == written)
      #expect(ranges(of: unit, moving: .previous, by: navigator) == forwards.reversed())
      #expect(forwards.allSatisfy { navigator.range(of: unit, at: $0.lowerBound) == $0 })
    }
  }
}

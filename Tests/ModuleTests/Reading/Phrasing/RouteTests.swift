import Navigation
import Phrasing
import TestSupport
import Testing
import TreeFormats
import UITree

struct RouteTests {
  private let shed = page(
    """
    {label: Shed, role: region, container: landmark, children: [
    {id: bed, label: Bed, traits: textEntry, markup: {caption: Bed}}]}, {label: Done}
    """)

  @Test(arguments: Style.allCases)
  func movingGoesThroughTheStepsOfAReadingEitherWay(style: Style) throws {
    var random = SeededRandom(seed: 14)
    var composer = try options().composer
    composer.styles = [style]
    for _ in 0..<40 {
      var root = Branch.random(using: &random)
      root.changeEachNode { node in
        node.isModal = false
        node.drawn.caption = random.pick([nil, node.label])
        node.drawn.marker = random.pick([nil, "n", node.label])
        if let control: Role = random.pick([nil, nil, nil, .datePicker]) { node.node.addRole(control) }
      }
      let screen = Screen(Tree(root, platform: .web))
      let route = composer.route(through: screen)
      let walk = { (first: Movement, then: Movement) in
        route.step(from: nil, moving: first, by: .element).map { start in
          Array(sequence(first: start) { route.step(from: $0, moving: then, by: .element) })
        } ?? []
      }
      #expect(walk(.first, .next) == route.steps(of: .element))
      #expect(walk(.last, .previous) == route.steps(of: .element).reversed())
      #expect(composer.read(screen).allSatisfy { !$0.description.utterance.text.isEmpty })
    }
  }

  @Test func aMoveGoesOnFromWhereTheAppPutTheFocus() throws {
    var listener = try Listener(style: .jaws)
    listener.send(.tree(try dump(shed).screen), .focus(.id("bed")), .move(.next), .repeat, .move(.previous))
    listener.send(.move(.previous))
    #expect(
      listener.heardInTurn() == [
        "Shed, region, Bed, edit, blank", "Shed, region end", "Shed, region end", "edit", "Bed",
      ])
  }

  @Test func tabFromACaptionOrAnEdgeComesToTheFieldBesideIt() throws {
    var listener = try Listener(style: .jaws)
    listener.send(.tree(try dump(shed).screen), .move(.first), .move(.next, by: .tab), .move(.next))
    listener.send(.move(.previous, by: .tab))
    #expect(listener.heardInTurn() == ["Shed, region", "Bed, edit, blank", "Shed, region end", "Bed, edit, blank"])
  }

  @Test func aRenamedFieldLosesItsCaption() throws {
    var listener = try Listener(style: .jaws)
    var change = Node.Change()
    change.label = "Row"
    listener.send(.tree(try dump(shed).screen), .valueChanged(.id("bed"), change), .move(.first), .move(.next))
    #expect(listener.heardInTurn() == ["Shed, region", "Row, edit"])
  }

  @Test func aFigureIsNamedByWhatIsLeftOfItsCaption() throws {
    let figure = page(
      """
      {role: figure, container: group, children: [{role: figcaption, children: [{label: Leeks}, {label: quince, hidden: true},
      {label: in May}]}]}
      """)
    #expect(try steps(of: figure, in: .voiceoverMac).first == "Leeks in May, figure")
  }

  @Test(arguments: [(Style.talkback, "57%, Shade, slider"), (.voiceover, "Shade, 57, 57%, adjustable")])
  func aWholePercentageIsNotRoundedDown(style: Style, said: String) throws {
    let slider = page("{label: Shade, value: 57, traits: adjustable, markup: {range: [0, 100]}}")
    #expect(try steps(of: slider, in: style) == [said])
  }

  @Test func readingOnTakesEveryStep() throws {
    var listener = try Listener(style: .voiceoverMac)
    listener.send(.tree(try dump(shed).screen), .readAll)
    #expect(listener.heardInTurn() == ["Shed, region", "Bed", "Bed, edit text", "end of Shed, region", "Done"])
  }

  @Test func aPrivateCaptionOrMarkerIsShownNowhere() throws {
    let secret = page(
      """
      {private: true, label: quince, container: group, markup: {caption: quince}, children: [
      {label: quince jam, traits: textEntry, markup: {caption: quince, marker: quince}}]}
      """)
    for style in Style.allCases { #expect(try !steps(of: secret, in: style).joined().contains("quince")) }
    #expect(try !dump(secret).tree.json.compactText.contains("quince"))
  }
}

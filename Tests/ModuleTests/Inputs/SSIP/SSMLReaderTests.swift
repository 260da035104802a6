import SpokenText
import Testing

@testable import SSIP

struct SSMLReaderTests {
  private func read(_ ssml: String) -> SSMLReader { SSMLReader(Array("<speak>\(ssml)</speak>".utf8), spelling: false) }

  @Test(arguments: [
    ("Peas &amp; beans &lt;3 &#233;&#xE8;", "Peas & beans <3 éè"), ("a < b && c <d", "a < b && c <d"),
    ("&nbsp; &#xD800; &#; &", "&nbsp; &#xD800; &#; &"), ("<!-- no --><![CDATA[<yes> &amp;]]>", "<yes> &amp;"),
    (#"<Voice Name='x'>Sow</VOICE> <unknown a="b > c">now</unknown></stray>"#, "Sow now"),
    (#"<sub alias="kilos">kg</sub> <audio src="/etc/passwd">rain<desc>no</desc></audio>"#, "kilos rain"),
    (#"One<break time="100ms"/>two<break time="2s"/>three<break strength="none"/>s"#, "One, two. threes"),
    ("<p><s>Sow</s><s>Reap!</s></p>", "Sow. Reap! "),
    (#"<break time="1e999s"/><prosody pitch="nan%">a</prosody>"#, "a"),
  ])
  func onlyTheTextIsLeft(ssml: String, text: String) { #expect(read(ssml).words.text.shown == text) }

  @Test func attributesLastAsLongAsTheirElement() {
    let ssml = #"a<voice xml:lang="de">b<prosody pitch="+50%"><say-as interpret-as="digits">1</prosody>c</voice>d"#
    let expected: [RichText.Span] = [
      .init("a"), .init("b", language: "de"), .init("1", sayAs: .code, language: "de", pitch: 1.5),
      .init("c", language: "de"), .init("d"),
    ]
    #expect(read(ssml).words.spans == expected)
  }

  @Test(arguments: [
    (#"rate="x-slow" volume="silent""#, [0.5, 0]), (#"rate="+50%" volume="-20dB""#, [1.5, 0.1]),
    (#"rate="2" volume="50""#, [2, 0.5]), (#"rate="1e9%" volume="+99dB""#, [4, 1.5]),
    (#"rate="nan" volume="""#, [1, 1]),
  ])
  func prosodyHasARateAndAVolumeWithinBounds(attributes: String, expected: [Float]) {
    let spans = read("<prosody \(attributes)>Sow</prosody>").words.spans
    #expect(spans.flatMap { [$0.prosody.rate, $0.prosody.volume] } == expected)
  }

  @Test func marksDoNotDivideTheText() throws {
    let document = read(
      #"<mark name="a"/>Gate <mark name='b'/>code <mark name="c"/>481<mark name="d"/>920 <mark name="e"/>or <mark name="f"/>$5<mark name="g"/>"#
    )
    let words = try options().composer.utterance(document.words, markingCapitals: nil).words
    #expect(words.shown == "Gate code four eight one, nine two zero or five dollars")
    let letters = words.shown.filter(\.isLetter)
    #expect(
      words.marks.map { String(letters.dropFirst($0).prefix(4)) } == [
        "Gate", "code", "four", "enin", "orfi", "five", "",
      ])
    #expect(document.markNames == ["a", "b", "c", "d", "e", "f", "g"])
  }

  @Test func pastAThousandStylesTheTextIsKeptAndTheStylesAreNot() {
    let words = read(String(repeating: #"a<prosody pitch="low">b</prosody>"#, count: 2000)).words
    #expect(words.spans.count == 1001 && words.text.shown == String(repeating: "ab", count: 2000))
  }

  @Test(arguments: ["<a ", #"<a b=""#, "<a>", "&", "<mark name='a'/>", "</a>"])
  func aFloodOfOneThingIsReadInOnePass(piece: String) {
    #expect(read(String(repeating: piece, count: 30_000) + " end").words.text.shown.hasSuffix("end"))
  }
}

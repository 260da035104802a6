import Foundation
import Support
import TestSupport
import Testing

/// Foundation has ICU's own engine, and so is the judge of what a pattern means.
struct PatternTests {
  private static let texts = [
    "SKU-42, sku-7 and a_b", "हिन्दी में 12 पौधे", "anne-marie “a b” a+b! مرحبا، GRÜSSE 🌱", "Straße é e\u{301} 中文 ٣",
    "one\r\ntwo\u{2028}three\n", "a]b^c-d\\e:f $1", "",
  ]

  private func requireAgreement(_ written: String, template: String = "<$0>") throws {
    let (ours, icu) = (
      try Pattern(written, from: Pattern.Source("test"), line: 1), try NSRegularExpression(pattern: written)
    )
    for text in Self.texts {
      let expected = icu.stringByReplacingMatches(
        in: text, range: NSRange(text.startIndex..., in: text), withTemplate: template)
      #expect(
        Array(ours.replacingMatches(in: text, with: template).utf8) == Array(expected.utf8), "\(written) in \(text)")
    }
  }

  @Test(arguments: [
    #"\w+"#, #"\W+"#, #"\b\w{2}\b"#, #"[^\W\d]+"#, #"[\W_]"#, #"\d+"#, #"(?i)sku-\d+"#, #"\u00e9|\U00004E2D"#,
    #"\p{Han}+"#,
    #"\p{Lu}"#, #"[[a-c][x-z]]+"#, #"[^[a-c]\s]+"#, #"[[:digit:]]+"#, #"[:digit:]"#, #"[:,]"#, #"[\]\^\-\\]"#,
    #"\Q$1\E"#,
    #"(?m)^\w"#, #"\w$"#, #".+"#, #"x*"#, #"(?<=-)\d"#, #"[\w-’]+"#, #"[\w-.]+"#, #"[\d-x]+"#, #"[\W-a]"#,
    #"[\p{Lu}-4]+"#, #"[[:punct:]]"#, #"\p{Arabic}+"#,
    #"\p{Currency_Symbol}|\p{Letter}"#, #"(?i)\p{Lu}+"#, #"(?i)grüße"#, #"(?x)[a b]+"#, #"\uD83C\uDF31"#,
    #"[[:alpha:]]+"#, #"\s+"#, #"\0141"#, #"\p{gc=Lu}|\p{IsHan}"#,
  ])
  func aPatternMeansWhatItDoesInICU(written: String) throws { try requireAgreement(written) }

  @Test(arguments: ["$2 $1", "$12", #"\$1 \\"#, "$3$9", "$"])
  func aTemplateMeansWhatItDoesInICU(template: String) throws {
    try requireAgreement(#"(\w+)-(\d+)(x)?"#, template: template)
  }

  @Test(arguments: 0..<20)
  func aRandomPatternMeansWhatItDoesInICU(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let pieces = [#"\w"#, #"\W"#, #"\d"#, #"\s"#, "[a-e]", #"[^\w]"#, #"[\w-]"#, "e", ".", "(a|b)", #"\p{L}"#]
    let piece = { random.pick(["", "", #"\b"#]) + random.pick(pieces) + random.pick(["", "+", "{2}", "+?"]) }
    try requireAgreement((0..<3).map { _ in piece() }.joined())
  }

  @Test(arguments: [
    ("[a-z&&[^aeiou]]", "one set from another"), (#"[\p{L}--[a-z]]"#, "one set from another"),
    (#"\p{InGreek}"#, "unknown property"), ("(a", "missing closing"), (#"(?<=#?)\d"#, #"put \K after"#),
    (#"\N{EM DASH}"#, "the character itself"), ("(?w)a", "no flags but"),
  ])
  func whatCannotBeRunIsRefusedWithTheCause(written: String, cause: String) {
    #expect(fault { try Pattern(written, from: Pattern.Source("test"), line: 1) }.contains(cause))
  }

  @Test func setsWithoutEndAreRefused() throws {
    #expect(throws: Diagnostic.self) {
      try Pattern(String(repeating: "[", count: 90_000), from: Pattern.Source("test"), line: 1)
    }
  }
}

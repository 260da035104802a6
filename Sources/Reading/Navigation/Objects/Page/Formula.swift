import SpokenText
import UITree

extension NodeView {
  /// MathML on one line, in signs that every language has words for.
  var formula: RichText? {
    if node.isText { return node.label.flatMap { RichText(flowing: [$0]) } }
    let parts = content.compactMap { $0.formula ?? $0.node.label }
    let operands = parts.map(\.bracketed)
    let joining = { (pieces: [RichText]) in RichText(joining: pieces, separator: "") }
    switch (node.role, parts.count) {
    case (.mathFraction, 2):
      let isOfNumbers = parts.allSatisfy { $0.words.count == 1 && $0.startsWithDigit && $0.endsWithDigit }
      return joining([operands[0], isOfNumbers ? "/" : " ÷ ", operands[1]])
    case (.mathSquareRoot, 1...):
      return RichText(joining: parts, separator: " ").flatMap { joining(["√", $0.bracketed]) }
    case (.mathRoot, 2): return joining([operands[0], "^(1/", operands[1], ")"])
    case (.mathSuperscript, 2): return joining([operands[0], parts[1].asPower])
    case (.mathSubscript, 2): return joining([operands[0], "_", operands[1]])
    case (.mathScripts, 3): return joining([operands[0], "_", operands[1], parts[2].asPower])
    default: return RichText(joining: parts, separator: " ")
    }
  }
}

extension RichText {
  fileprivate var bracketed: RichText {
    words.count > 1 ? RichText(joining: ["(", self, ")"], separator: "") ?? self : self
  }

  /// Squares and cubes have words of their own.
  fileprivate var asPower: RichText {
    let named: [RichText.Key: RichText] = [RichText("2").key: "²", RichText("3").key: "³"]
    return named[key]?.madePrivate(if: isPrivate) ?? RichText(joining: ["^", bracketed], separator: "") ?? self
  }
}

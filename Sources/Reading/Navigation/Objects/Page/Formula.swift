import SpokenText
import UITree

extension NodeView {
  private static let compounds: Roles = [.mathFraction, .mathSquareRoot, .mathRoot, .mathSuperscript, .mathScripts]

  /// MathML on one line, in signs that every language has words for.
  var formula: RichText? {
    if node.isText { return node.label?.withSpacesCollapsed }
    let pieces = content.compactMap { child in (child.formula ?? child.node.label).map { (child, $0) } }
    let parts = pieces.map(\.1)
    let operands = pieces.map { $1.bracketed(if: $0.includesNode { Self.compounds[$0.role] }) }
    let joining = { (pieces: [RichText]) in RichText(joining: pieces, separator: "") }
    switch (node.role, parts.count) {
    case (.mathFraction, 2):
      let isOfNumbers = operands.allSatisfy { $0.words.count == 1 && $0.startsWithDigit && $0.endsWithDigit }
      return joining([operands[0], isOfNumbers ? "/" : " ÷ ", operands[1]])
    case (.mathSquareRoot, 1...):
      let radicand = parts.count == 1 ? operands[0] : RichText(joining: parts, separator: " ")?.bracketed()
      return radicand.flatMap { joining(["√", $0]) }
    case (.mathRoot, 2): return joining([operands[0], "^(1/", operands[1], ")"])
    case (.mathSuperscript, 2): return joining([operands[0], operands[1].asPower])
    case (.mathSubscript, 2): return joining([operands[0], "_", operands[1]])
    case (.mathScripts, 3): return joining([operands[0], "_", operands[1], operands[2].asPower])
    case (.table, 1...): return RichText(joining: parts, separator: "; ")
    case (.row, 1...): return RichText(joining: parts)
    default: return RichText(joining: parts, separator: " ")
    }
  }
}

extension RichText {
  /// Several words are always put in brackets.
  fileprivate func bracketed(if isCompound: Bool = false) -> RichText {
    isCompound || words.count > 1 ? RichText(joining: ["(", self, ")"], separator: "") ?? self : self
  }

  /// Squares, cubes and primes have signs of their own.
  fileprivate var asPower: RichText {
    let named: [RichText.Key: RichText] = [RichText("2").key: "²", RichText("3").key: "³", RichText("′").key: "′"]
    return named[key]?.madePrivate(if: isPrivate) ?? RichText(joining: ["^", self], separator: "") ?? self
  }
}

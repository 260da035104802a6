/// A break in speech that a mark of punctuation calls for.
package enum Pause: Comparable, Sendable {
  case comma
  case fullStop

  package init?(after mark: Unicode.Scalar) {
    switch mark {
    case ",", ";", ":", "，", "、", "；", "：", "،", "؛": self = .comma
    case ".", "!", "?", "。", "！", "？", "؟", "۔", "।": self = .fullStop
    default: return nil
    }
  }
}

import Navigation
import UITree

struct LabelHidesText: StopRule {
  let name = "label-hides-text"
  let severity = Severity.warning
  let summary = "A control's name lacks the words that are shown on it."
  let help = "Start its name with the words that it shows."
  let guideline = Guideline.labelInName
  let cause: Cause? = .label

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard stop.node.nameSource != .contents, let visible = stop.node.drawn.unspoken, !visible.isPrivate,
      let label = stop.bareLabel
    else { return nil }
    let shown = visible.shown
    // One letter is a symbol, as an X for Close is. An icon font draws a picture for a name such as arrow_back.
    let isPicture = shown.count(where: \.isLetter) < 2 || shown.contains("_")
    let letters = { (text: String) in text.filter { !$0.isWhitespace } }
    let readings = [shown, shown.replacing("&", with: "and")]
    guard !isPicture, !readings.contains(where: { letters(label).contains(letters($0.bare)) }) else { return nil }
    return "it shows \"\(shown)\", which a listener never hears and cannot ask for by voice; start its name with that"
  }
}

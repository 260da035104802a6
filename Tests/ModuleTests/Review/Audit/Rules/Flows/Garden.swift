/// The parts of the flows that these rules are tried on.
enum Garden {
  static let beds =
    #"{"label": "Beds", "traits": "header"}, {"label": "Kale"}, {"id": "dig", "label": "Dig", "traits": "button"}"#
  /// A screen, with the listener on its button.
  static let start = event("screenChanged", beds, target: "dig") + wait
  static let screenOfOnePea = #"{"type": "screenChanged", "text": "Beds", "tree": [{"id": "a", "label": "Pea"}]}"#
  static let wait = #"{"type": "wait"}"# + "\n"

  static func dialog(isModal: Bool) -> String {
    #"{"container": "dialog", "label": "Dig it up?", "modal": \#(isModal), "children": [{"id": "no", "label": "No", "traits": "button"}]}"#
  }

  static func event(_ type: String, _ nodes: String, title: String = "Garden", target: String? = nil) -> String {
    let aim = target.map { #""target": "\#($0)", "# } ?? ""
    return #"{"type": "\#(type)", \#(aim)"tree": {"title": "\#(title)", "children": [\#(nodes)]}}"# + "\n"
  }

  static func region(_ role: String, _ state: String) -> String {
    let text = #"{"label": "Frost tonight", "live": "\#(role == "alert" ? "assertive" : "polite")"}"#
    let region = #"{"role": "\#(role)", "flow": "block", "children": [\#(text)]}"#
    return #"{"type": "liveRegionChanged", "region": "\#(state)", "before": [], "after": \#(region)}"# + "\n"
  }
}

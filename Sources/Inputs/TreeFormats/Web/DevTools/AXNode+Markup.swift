import Documents
import Support
import UITree

/// What a node tells that only some screen readers say.
extension AXNode {
  private static let controls: [String: Markup.Control] = [
    "DisclosureTriangle": .summary, "DisclosureTriangleGrouped": .summary, "PopUpButton": .select, "ColorWell": .color,
  ]

  var markup: Markup {
    var markup = Markup()
    markup.control = control
    markup.popup = self["hasPopup"]?.string.flatMap(Markup.Popup.init)
    markup.range = role == "slider" ? range : nil
    markup.features[.editable] = ["combobox", "spinbutton"].contains(role) && isEditable
    markup.features[.autocomplete] = self["autocomplete"]?.string.map { $0 != "none" } ?? false
    markup.features[.selectable] = role == "gridcell" && self["selected"] != nil
    markup.features[.hasDetails] = property("details") != nil
    markup.features[.namedByContent] = role == "button" && sourceOfName?["type"]?.string == "contents"
    markup.features[.ariaDescription] = hasAriaDescription
    return markup
  }

  private var control: Markup.Control? {
    guard role == "combobox" else { return Self.controls[role] ?? Self.dateControls[role] }
    // An author's combo box says whether it is open, and its pop-up is a list box.
    if isEditable { return self["expanded"] == nil ? .datalist : nil }
    return self["hasPopup"]?.string == Markup.Popup.menu.name ? .select : nil
  }

  private var range: ClosedRange<Double>? {
    guard let least = self["valuemin"]?.double, let greatest = self["valuemax"]?.double else { return nil }
    let isStorable = max(-least, greatest) < Double(Limits.magnitude)
    return least < greatest && isStorable ? least...greatest : nil
  }

  private var sourceOfName: JSON? { nameSources.first { $0["value"] != nil && $0["superseded"] == nil } }

  /// The tree does not say where a description came from, but it does show every other source.
  private var hasAriaDescription: Bool {
    guard let description, !description.isEmpty, property("describedby") == nil else { return false }
    return !nameSources.contains { $0["value"]?["value"]?.string == description }
  }
}

import Documents
import UITree

extension FieldEvidence {
  /// As the page's script describes a field.
  package init(ofPageField json: JSON?) {
    let strings = { (key: String) in json?[key]?.asList.map(\.string) ?? [] }
    self.init(
      isMasked: json?["isMasked"]?.bool ?? true, names: strings("names"), identifiers: strings("identifiers"),
      autocomplete: json?["autocomplete"]?.string, isSearch: json?["isSearch"]?.bool == true,
      value: json?["value"]?.string)
    groupName = json?["group"]?.string
    isPrivate = json?["isPrivate"]?.bool == true
  }
}

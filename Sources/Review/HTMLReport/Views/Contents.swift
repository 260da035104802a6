import Audit
import Support

/// The list of every screen and flow, with its search and its filter.
struct Contents {
  private static let filters = [
    ("failed", "Failed"), ("changed", "Changed"), ("error", "With errors"), ("warning", "With warnings"),
    ("note", "With notes"), ("wordings", "With other wordings"), ("screen", "Screens"), ("flow", "Flows"),
    ("test", "Tests"), ("catalogue", "Catalogues"),
  ]

  let entries: [Entry]

  var markup: HTML {
    let items = entries.map { entry -> HTML in
      """
      <li data-tags="\(entry.tags.joined(separator: " "))"><a href="\(entry.address)">\(entry.name)
      <span class="badges">\(entry.badges)</span></a></li>
      """
    }
    let rules = options(for: Auditor.rules.map { ($0.name, $0.name) })
    let group: HTML? = rules.isEmpty ? nil : #"<optgroup label="By rule">\#(rules)</optgroup>"#
    return """
      <nav aria-label="Screens and flows"><details id="contents" open><summary>Screens and flows</summary>
      <div class="finder" role="search">
      <label>Search names and speech<input id="search" type="search" autocomplete="off"></label>
      <label>Show<select id="filter"><option value="">Everything</option>\(options(for: Self.filters))\(group)</select></label>
      </div>
      <p id="count" class="quiet" role="status">All \(entries.count), worst first</p>
      <ul id="entries">\(items)</ul></details></nav>
      """
  }

  /// An option for each filter that some entry matches.
  private func options(for filters: [(tag: String, name: String)]) -> [HTML] {
    let counts = entries.flatMap(\.tags).counts
    return filters.compactMap { tag, name in
      counts[tag].map { #"<option value="\#(tag)">\#(name) (\#($0))</option>"# }
    }
  }
}

import Audit
import Phrasing

extension [Finding] {
  /// Beside its own stop, a finding need not quote what is heard.
  func markup(quoting: Bool = false) -> HTML {
    let paragraphs = map { finding -> HTML in
      let severity = finding.severity.name
      let text = quoting && finding.stop != nil ? finding.message : finding.advice
      let place: HTML? = finding.selector.map { " (<code>\($0)</code>)" }
      return """
        <p class="finding \(severity)" data-finding="\(finding.anchor)"><b>\(severity), \(finding.rule):</b> \(text)\(place)</p>
        """
    }
    return "\(paragraphs)"
  }
}

extension Description {
  /// `language` lets the listener's own screen reader say it in the right voice.
  func markup(language: String?) -> HTML {
    let own: HTML = #"dir="auto"\#(language.map { #" lang="\#($0)""# as HTML })"#
    let details = [("Said as", utterance.spoken == utterance.text ? nil : utterance.spoken), ("Hint", hint?.text)]
    let paragraphs = details.compactMap { name, text in
      text.map { #"<p class="quiet">\#(name): <span \#(own)>\#($0)</span></p>"# as HTML }
    }
    return "<p \(own)>\(utterance.text)</p>\(paragraphs)"
  }
}

/// Findings that have been counted, so that one which is met again on another visit is not.
package struct KnownFindings {
  private struct Key: Hashable {
    let rule: String
    let label: String?
  }

  private var known: [Key: [Finding]] = [:]

  package init() {}

  /// The new findings of one screen or flow. Each known finding excuses only one.
  package mutating func takeNew(among findings: [Finding]) -> [Finding] {
    var unmatched = known
    return findings.filter { finding in
      let key = Key(rule: finding.rule, label: finding.element?.label)
      if let index = unmatched[key]?.firstIndex(where: finding.couldBe) {
        unmatched[key]?.remove(at: index)
        return false
      }
      known[key, default: []].append(finding)
      return true
    }
  }
}

extension Finding {
  fileprivate func couldBe(_ other: Finding) -> Bool {
    guard let element, let others = other.element else { return element == other.element && message == other.message }
    if let selector, let others = other.selector, selector != others { return false }
    return element.couldBe(others, sharingID: selector != nil && other.selector != nil)
  }
}

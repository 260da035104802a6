import Support

/// One cause is one finding.
extension [Finding] {
  private struct Symptom: Hashable {
    let cause: Cause
    let place: Int
  }

  private struct Wording: Hashable {
    let rule: String
    let message: String
  }

  /// Keeps the gravest of those that have one cause in one place, and of equals the first.
  func oneForEachCause(at place: (Finding) -> Int?) -> [Finding] {
    let symptoms = map { finding in
      finding.cause.flatMap { cause in place(finding).map { Symptom(cause: cause, place: $0) } }
    }
    let rank = { (index: Int) in Severity.shown.firstIndex(of: self[index].severity) ?? .max }
    var gravest: [Symptom: Int] = [:]
    for case (let index, let symptom?) in symptoms.enumerated() {
      if gravest[symptom].map({ rank(index) < rank($0) }) != false { gravest[symptom] = index }
    }
    return indices.filter { index in symptoms[index].map { gravest[$0] == index } ?? true }.map { self[$0] }
  }

  /// A list's rows come from one template, so a warning that several have in the same words is given once. Errors stay
  /// apart, since a baseline must tell a new one from those that it has accepted.
  var mergingRepeats: [Finding] {
    var (merged, repeats) = ([Finding](), [Int: Int]())
    var firsts: [Wording: Int] = [:]
    for finding in self {
      // Rows differ in their places: "1 of 2".
      let wording = Wording(rule: finding.rule, message: finding.message.filter { !$0.isNumber })
      if finding.severity != .error, let first = firsts[wording] {
        repeats[first, default: 0] += 1
      } else {
        firsts[wording] = merged.count
        merged.append(finding)
      }
    }
    for (index, count) in repeats { merged[index].advice += " (and \(count) more like it)" }
    return merged
  }
}

import Audit
import Documents
import Regression
import Support

// YAML, snapshots and baselines.

func readYAML(_ text: [UInt8]) throws { _ = try YAMLParser.parse(text.string) }

/// A NUL parts the old snapshot from the new.
func compareSnapshots(_ bytes: [UInt8]) throws {
  let snapshots = try bytes.split(separator: 0, maxSplits: 1).map {
    try Snapshot(file: try Array($0).saved(as: "a.spoken"))
  }
  guard let old = snapshots.first, let new = snapshots.last else { return }
  let difference = Difference(from: old, to: new)
  _ = (difference.summary, difference.lines(inColour: true))
}

func readBaseline(_ bytes: [UInt8]) throws {
  var baseline = try Baseline(file: try bytes.saved(as: "baseline.json"))
  baseline.accept([], of: [], under: [scratchFolder])
  _ = baseline.text
}

/// Chance would seldom write an alias, so each three bytes become an anchor: the earlier one that it repeats, how many
/// times, and inside how many nodes.
func yamlWithAliases(from bytes: [UInt8]) -> String {
  let mostAnchors = 24
  var lines = ["children:", "- &a0 {label: \(String(repeating: "x", count: 1 + bytes.count * 16))}"]
  for number in 0..<min(mostAnchors, bytes.count / 3) {
    let (earlier, times, depth) = (Int(bytes[3 * number]), Int(bytes[3 * number + 1]), Int(bytes[3 * number + 2]))
    let aliases = Array(repeating: "*a\(earlier % (number + 1))", count: times).joined(separator: ",")
    let (opening, closing) = (
      String(repeating: "{children: [", count: 1 + depth), String(repeating: "]}", count: 1 + depth)
    )
    lines.append("- &a\(number + 1) \(opening)\(aliases)\(closing)")
  }
  return lines.joined(separator: "\n")
}

/// Measures what the parser let through by walking all of it, which the parser itself never does.
func requireWithinLimits(_ yaml: String) {
  guard let document = try? YAMLParser.parse(yaml) else { return }
  var (values, bytes) = (0, 0)
  func walk(_ json: JSON, depth: Int) {
    values += 1
    bytes += json.string?.utf8.count ?? 0
    precondition(depth <= Limits.syntaxDepth && values <= Limits.values && bytes <= Limits.bytes)
    for element in json.array ?? [] { walk(element, depth: depth + 1) }
    for member in json.members ?? [] { walk(member.value, depth: depth + 1) }
  }
  walk(document, depth: 0)
}

/// Reads "3/10" as "three of ten".
struct CounterRule: Rule {
  let name = "counter"
  let starts: [Token.Kind] = [.digits]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard scanner[-1].symbol != "/", let index = scanner.number(in: context) else { return nil }
    scanner.skipSpace()
    guard scanner.skip("/") else { return nil }
    scanner.skipSpace()
    guard let count = scanner.number(in: context), scanner[0].symbol != "/", !scanner.isInEquation,
      let part = Double("0\(index.whole).\(index.fraction ?? "0")"),
      let whole = Double("0\(count.whole).\(count.fraction ?? "0")"),
      part <= whole || context.label.contains(.counter)
    else { return nil }

    let unit = scanner.unit(in: context, afterDecimal: true)
    guard let first = language.words(for: index),
      let second = unit.map({ language.count(count, of: $0) }) ?? language.words(for: count)
    else { return nil }
    return Reading(language.say(.counter, ["index": first, "count": second]), .number)
  }
}

import Support
import UITree

/// What one style says at one step of a whole reading.
package struct Passage: Sendable {
  package let step: Step
  package let description: Description
  /// Given only where several are compared.
  package let style: Style?
}

extension Composer {
  private static let stepsPerThread = 512

  /// Each of the steps, as heard when they are taken in that order.
  package func describe(_ steps: [Step], in screen: Screen) -> [Description] {
    describe(steps, in: screen) { description, _ in description }
  }

  /// A whole screen by a rotor. With several styles, they all say one stop before any says the next.
  package func read(_ screen: Screen, by rotor: Rotor = .element, backwards: Bool = false) -> [Passage] {
    read(screen, by: rotor, backwards: backwards) { $0 }
  }

  /// The same, with each passage made into something else while still on all cores.
  package func read<Result: Sendable>(
    _ screen: Screen, by rotor: Rotor = .element, backwards: Bool = false, then use: @Sendable (Passage) -> Result
  ) -> [Result] {
    let readings = eachStyle.map { composer, style in
      let steps = composer.route(through: screen).steps(of: rotor)
      return composer.describe(backwards ? steps.reversed() : steps, in: screen) { description, step in
        (stop: step.stop, result: use(Passage(step: step, description: description, style: style)))
      }
    }
    guard readings.count > 1 else { return readings.joined().map(\.result) }
    return readings.joined().sorted { backwards ? $0.stop > $1.stop : $0.stop < $1.stop }.map(\.result)
  }

  private func describe<Result: Sendable>(
    _ steps: [Step], in screen: Screen, then use: @Sendable (Description, Step) -> Result
  ) -> [Result] {
    steps.indices.parallelMap(batch: Self.stepsPerThread) { visit in
      let previous = visit > 0 ? steps[visit - 1] : nil
      return use(describe(steps[visit], in: screen, from: previous), steps[visit])
    }
  }
}

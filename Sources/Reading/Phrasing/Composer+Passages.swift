import Navigation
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
  private static let stepsInBatch = 512
  /// With this many steps, each thread loads its own languages in less time than sharing them would cost.
  private static let fewestStepsToLoadApart = 8192

  /// Each of the steps, as heard when they are taken in that order.
  package func describe(_ steps: [Step], in screen: Screen) -> [Description] {
    passages(at: steps, in: screen, for: nil, by: nil) { $0.description }
  }

  /// A whole screen by a rotor. With several styles, they all say one stop before any says the next.
  package func read(_ screen: Screen, by rotor: Rotor = .line, backwards: Bool = false) -> [Passage] {
    read(screen, by: rotor, backwards: backwards) { $0 }
  }

  /// Also transforms each passage by `use`, while the work is still spread over all cores.
  package func read<Result: Sendable>(
    _ screen: Screen, by rotor: Rotor = .line, backwards: Bool = false, then use: @Sendable (Passage) -> Result
  ) -> [Result] {
    let readings = eachStyle.map { composer, style in
      var steps = composer.route(through: screen).steps(of: rotor)
      if backwards { steps.reverse() }
      return (
        steps: steps,
        results: composer.passages(at: steps, in: screen, for: rotor.sought == nil ? nil : .jump, by: style, then: use)
      )
    }
    guard readings.count > 1 else { return readings[0].results }
    let all = readings.flatMap { zip($0.steps.map(\.stop), $0.results) }
    return all.sorted { backwards ? $0.0 > $1.0 : $0.0 < $1.0 }.map { _, result in result }
  }

  private func passages<Result: Sendable>(
    at steps: [Step], in screen: Screen, for cause: Cause?, by style: Style?, then use: @Sendable (Passage) -> Result
  ) -> [Result] {
    let isLong = steps.count >= Self.fewestStepsToLoadApart
    let composerOfThread = { @Sendable (thread: Int) in isLong && thread > 0 ? withOwnLanguages : self }
    return steps.indices.parallelMap(batch: Self.stepsInBatch, tool: composerOfThread) { composer, visit in
      let (step, previous) = (steps[visit], visit > 0 ? steps[visit - 1] : nil)
      let description = composer.describe(step, in: screen, by: Approach(from: previous, cause: cause))
      return use(Passage(step: step, description: description, style: style))
    }
  }
}

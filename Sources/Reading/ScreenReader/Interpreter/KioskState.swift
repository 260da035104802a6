import Navigation
import UITree

/// What a kiosk has yet to say. Its customer has nobody to ask, and must not be left in silence.
struct KioskState: Sendable {
  /// Whether a key has been pressed, and nothing has been said since.
  private(set) var owesAnswer = false
  /// Whether the page has removed the element at the cursor, and has shown nothing new yet.
  private var awaitsScreen = false

  mutating func noteKeyPress() { owesAnswer = true }

  mutating func noteFocusChange() { awaitsScreen = false }

  mutating func noteAnswer(in instructions: [Instruction]) {
    if owesAnswer, instructions.contains(where: \.isAudible) { owesAnswer = false }
  }

  /// The stop to read after an update that focused nothing, or `nil` unless the update brings the next screen.
  mutating func firstNewStop(on new: Screen, since old: Screen, wasDisplaced: Bool) -> Int? {
    guard wasDisplaced || awaitsScreen else { return nil }
    let known = Set(old.stops.map(\.identity))
    let first = new.stops.firstIndex { !known.contains($0.identity) }
    awaitsScreen = first == nil
    return first
  }
}

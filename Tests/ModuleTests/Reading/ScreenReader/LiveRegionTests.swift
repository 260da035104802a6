import Navigation
import SpokenText
import Testing
import TreeFormats
import UITree

struct LiveRegionTests {
  private func heard(from before: Branch, to after: Branch...) throws -> [String] {
    var listener = try Listener()
    listener.send(.tree(Screen(of: before)))
    for node in after { listener.send(.layoutChanged(to: Screen(of: node))) }
    return listener.heardInTurn()
  }

  private func region(_ texts: RichText...) -> Branch {
    Branch(children: texts.map { Branch($0) }).with(\.live, .polite)
  }

  @Test func onlyThePartThatChangedIsSaid() throws {
    #expect(try heard(from: region("Sown", "3"), to: region("Sown", "4")) == ["4"])
  }

  @Test func anAtomicRegionIsSaidWholeAndOnce() throws {
    let (before, after) = (region("Sown", "3", "rows"), region("Sown", "4", "beds"))
    #expect(try heard(from: before.with(\.isAtomic, true), to: after.with(\.isAtomic, true)) == ["Sown, 4, beds"])
  }

  @Test func aBusyRegionIsHeardOnceItIsReady() throws {
    #expect(try heard(from: region("Pea"), to: region("Kale").with(\.isBusy, true), region("Kale")) == ["Kale"])
  }

  @Test func aRemovalIsSaidOnlyWhereItIsRelevant() throws {
    #expect(try heard(from: region("Pea", "Kale"), to: region("Pea")) == [])
    let (before, after) = (region("Pea", "Kale"), region("Pea", "Leek"))
    #expect(try heard(from: before.with(\.relevant, [.removals]), to: after.with(\.relevant, [.removals])) == ["Kale"])
  }
}

import TestSupport
import Testing
import TreeFormats

struct SecrecyPropertyTests {
  @Test(arguments: 0..<40)
  func aFlowWritesNoSecretAnywhereAndSaysNoPassword(seed: Int) throws {
    var flow = SecretFlow(seed: seed)
    let script = flow.script()
    let trace = try Trace(of: script)
    #expect(!SecretFlow.holdsMarker(trace.writings), "\(script)")
    #expect(!trace.sound.contains(SecretFlow.secureMarker), "\(script)")
    #expect(trace.sound.contains(SecretFlow.privateMarker))
    #expect(try heard(trace.recording).filter { $0.hasPrefix("error") } == [], "the recording must replay")
  }

  @Test(arguments: 0..<60)
  func aScreenWritesNoSecretAnywhere(seed: Int) throws {
    var flow = SecretFlow(seed: seed)
    let screen = flow.screen().compactText
    #expect(!SecretFlow.holdsMarker(try Trace(of: screen).writings), "\(screen)")
    #expect(!(try dump(screen).tree.unwrappedJSON.compactText.contains(SecretFlow.secureMarker)), "\(screen)")
  }
}

import AudioOutput
import Documents
import Foundation
import Support
import Testing

struct DeviceFaultTests {
  @Test(arguments: ["unplugged", "busy"])
  func withoutADeviceTimeIsKeptAndItIsTriedAgain(fault: String) throws {
    let sandbox = try Sandbox()
    try sandbox.card.set(fault, true)
    let said = try sandbox.run("utter say Hello")
    #expect(said.status == 3 && said.output.hasPrefix("Hello") && said.errors.contains("--wav"))

    let daemon = try RunningDaemon(in: sandbox)
    let client = try daemon.connect()
    client.say("Unheard")
    #expect(try client.outcomes() == ["Unheard finished"])
    try eventually("the fault is logged") { daemon.log.contains("cannot be opened") }
    #expect(daemon.log.ranges(of: "cannot be opened").count == 1)
    try sandbox.card.set(fault, false)
    try daemon.expectToSpeakAgain(client)
  }

  @Test func aDeviceThatIsUnpluggedAndComesBackIsUsedAgain() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.send(#"{"type": "subscribe"}"#)
    client.say(Client.longText)
    try client.next("started")
    try daemon.card.set("unplugged", true)
    #expect(try client.outcomes() == ["\(Client.longText) interrupted deviceLost"])
    try daemon.card.set("unplugged", false)
    try daemon.expectToSpeakAgain(client)
    #expect(client.replies.compactMap { $0["state"] } == ["unavailable", "ready"])
  }

  @Test(arguments: ["underrun", "suspended"])
  func speechGoesOnAfterAnUnderrunOrASuspension(fault: String) throws {
    let daemon = try RunningDaemon("--rate 300")
    let client = try daemon.connect()
    client.say(Client.longText)
    try client.next("started")
    if fault == "suspended" {
      try daemon.card.set(fault, true)
    } else {
      try daemon.sandbox.run("kill -STOP \(daemon.process); sleep 1; kill -CONT \(daemon.process)")
    }
    #expect(try client.outcomes() == ["\(Client.longText) finished"])
    let whole = try daemon.sandbox.sound(ofSaying: Client.longText, flags: "--rate 300")
    #expect(daemon.card.samples.trimmed.suffix(5000) == whole.suffix(5000))
    #expect(fault == "suspended" ? !Files.exists(daemon.card.recording + ".suspended") : daemon.card.underruns > 0)
  }

  @Test(arguments: ["null", "converted"])
  func finishedWaitsForTheLastSampleOnAnyDevice(device: String) throws {
    let daemon = try RunningDaemon("--device \(device)")
    let client = try daemon.connect()
    let said = try daemon.sandbox.sound(ofSaying: "Hello there")
    client.say("Hello there")
    let (start, end) = (try client.next("accepted"), try client.next("finished"))
    let length = said.count * 1000 / 22_050
    #expect(start["line"] == end["line"])
    #expect((end["at"]?.integer ?? 0) - (client.replies[1]["at"]?.integer ?? 0) >= length - 50)
    #expect(daemon.card.isAudible == (device == "converted"))
  }
}

import Documents
import Foundation
import Testing

extension HeavyTests {
  struct ServiceTests {
    @Test func theFirstEventStartsTheDaemonWhichSaysWhenItIsReady() throws {
      let receiver =
        "import socket; s = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM); s.bind('notify'); print(s.recv(99))"
      let sandbox = try Sandbox(["receiver.py": receiver])
      _ = try sandbox.start("exec python3 receiver.py >state")
      try eventually("the manager listens") { Files.exists(sandbox.folder["notify"]) }
      let daemon = try sandbox.start(
        "exec systemd-socket-activate -l $PWD/utter.sock -E ALSA_CONFIG_PATH -E NOTIFY_SOCKET=$PWD/notify utter serve 2>log"
      )
      try eventually("the socket is there") { sandbox.folder.read("log").contains("Listening") }

      let client = try Client(path: sandbox.folder["utter.sock"])
      client.say("Hello")
      #expect(try client.outcomes() == ["Hello finished"])
      try eventually("the manager is told") { sandbox.folder.read("state").contains("READY=1") }
      #expect(sandbox.end(daemon, with: SIGTERM) == 0)
      #expect(Files.exists(sandbox.folder["utter.sock"]) && !sandbox.folder.read("log").contains("Hello"))
    }

    @Test func theFirstSSIPClientStartsTheDaemonToo() throws {
      let sandbox = try Sandbox()
      _ = try sandbox.start(
        "exec systemd-socket-activate -l $PWD/speechd.sock -l $PWD/utter.sock --fdname ssip:utter.socket -E ALSA_CONFIG_PATH utter serve 2>log"
      )
      try eventually("the sockets are there") { sandbox.folder.read("log").contains("utter.sock") }

      let bySSIP = try SSIPClient(path: sandbox.folder["speechd.sock"])
      try bySSIP.say("Hello")
      #expect(try bySSIP.news(upTo: 702) == ["701", "702"])
      let client = try Client(path: sandbox.folder["utter.sock"])
      client.say("Hello")
      #expect(try client.outcomes() == ["Hello finished"])
    }

    @Test func theUnitsAreValid() throws {
      let outcome = try Sandbox().run(
        #"cp "$PROJECT"/Config/systemd/* .; sed -i "s|/usr/local/bin/utter|$(which utter)|" utter.service; "#
          + "systemd-analyze --user --man=no verify ./utter*")
      #expect(outcome.status == 0 && !outcome.errors.contains("utter"), "\(outcome)")
    }
  }
}

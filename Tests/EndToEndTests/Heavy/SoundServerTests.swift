import Testing

extension HeavyTests {
  struct SoundServerTests {
    @Test func speechReachesPulseAudio() throws {
      let sandbox = try Sandbox()
      _ = try sandbox.start(
        #"modules=$(dirname "$(find "$UNPACKED" -name module-null-sink.so)"); export LD_LIBRARY_PATH+=:$modules; "#
          + #"exec pulseaudio -n -p "$modules" --exit-idle-time=-1 "#
          + "-L module-null-sink -L module-native-protocol-unix 2>pulse.log")
      try eventually("PulseAudio is up") { try sandbox.run("pactl info").status == 0 }
      _ = try sandbox.start("exec parec -d null.monitor --latency-msec=20 >pulse.raw")
      try eventually("the sink is being recorded") { !sandbox.folder.read("pulse.raw").isEmpty }
      let daemon = try RunningDaemon("--device pulse", in: sandbox)
      let client = try daemon.connect()
      client.say(Client.longText)
      try client.next("started")
      client.say("Hello")
      #expect(try client.outcomes() == ["\(Client.longText) interrupted focus", "Hello finished"])
      try eventually("the sink has heard it") { try sandbox.sound(in: "pulse.raw").contains { $0 > 3000 } }
    }
  }
}

import Testing

/// The set-up scripts, run against an apt-get that only writes down what it is asked.
struct SetUpScriptTests {
  private func callsToApt(by script: String) throws -> [String] {
    let sandbox = try Sandbox([
      "bin/apt-get": #"echo "$*" >>"$HOME/calls"; case "$*" in *download*) touch server.deb ;; esac"#,
      "bin/sudo": #"exec "$@""#, "bin/dpkg-deb": "",
    ])
    return try sandbox.run(#"chmod +x bin/*; PATH=$PWD/bin:$PATH "$PROJECT"/Scripts/\#(script) && cat calls"#).lines
  }

  @Test func anInstallMayRemoveNothing() throws {
    let installs = try callsToApt(by: "need-packages utter-no-such-package").filter { $0.hasPrefix("install") }
    #expect(installs.map { $0.contains(" --no-remove ") } == [true])
  }

  @Test func aServerIsUnpackedAndNeverInstalled() throws {
    let calls = try callsToApt(by: "unpack-packages servers pulseaudio")
    #expect(calls.filter { $0.contains(" install ") }.map { $0.contains(" --simulate ") } == [true])
    #expect(calls.last?.hasSuffix("download -qq pulseaudio") == true)
  }

  @Test func nothingElseCallsApt() throws {
    let callers = try Sandbox().run(
      #"cd "$PROJECT"; grep -rlE '\bapt(-get)? ' Makefile .ci Scripts Fuzz Benchmarks | sort"#)
    #expect(callers.lines == ["Scripts/need-packages", "Scripts/unpack-packages"])
  }
}

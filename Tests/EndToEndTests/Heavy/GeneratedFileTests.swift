import Testing

extension HeavyTests {
  struct GeneratedFileTests {
    @Test(arguments: [
      (
        "source <(utter generate bash); COMP_WORDS=(utter read --style t); COMP_CWORD=3; _utter; echo $COMPREPLY",
        "talkback"
      ),
      ("utter generate fish >c; fish -c 'source c; complete -C \"utter serve --poli\"'", "--policy"),
      ("utter generate zsh >c; zsh -n c && grep -o 'replay:Run' c", "replay:Run"),
      ("utter generate man | man --warnings -l - 2>&1", "UTTER(1)"),
    ])
    func theCompletionsAndTheManPageWork(command: String, start: String) throws {
      #expect(try Sandbox().run(command).output.hasPrefix(start))
    }

    @Test(arguments: [
      "source <(utter generate bash); COMP_WORDS=(utter ''); COMP_CWORD=1; _utter; printf '%s\\n' ${COMPREPLY[@]}",
      #"utter generate fish >c; fish -c 'source c; complete -C "utter "' | cut -f1"#,
      #"utter generate zsh | grep -o "'[a-z]*:" | tr -d "':""#,
      #"utter generate man | grep '^.SS' | cut -d' ' -f3"#,
    ])
    func theCompletionsAndTheManPageListEveryCommand(listing: String) throws {
      let commands = try Sandbox().run("utter --help | sed -n '/^Commands/,/^$/p' | grep -oP '^  \\K[a-z]+'").lines
      #expect(commands.contains("attach"))
      #expect(Set(commands + ["help"]).subtracting(try Sandbox().run(listing).lines) == [])
    }
  }
}

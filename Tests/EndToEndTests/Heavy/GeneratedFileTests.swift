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
    func whatIsGeneratedWorks(command: String, start: String) throws {
      #expect(try Sandbox().run(command).output.hasPrefix(start))
    }
  }
}

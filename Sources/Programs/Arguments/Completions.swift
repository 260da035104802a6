import Support

package enum Shell: String, Keyword {
  case bash, zsh, fish
}

extension Program {
  /// A script that completes commands, flags and the values of flags.
  package func completions(for shell: Shell) -> String {
    switch shell {
    case .bash: bash
    case .zsh: zsh
    case .fish: fish
    }
  }

  private var bash: String {
    let values = commands.flatMap { usage in
      usage.flags.filter { $0.value != nil }.map {
        "    \(usage.name),--\($0.name)) words='\($0.choices.joined(separator: " "))' ;;"
      }
    }
    let flags = commands.map {
      "    \($0.name),*) [[ $word == -* ]] && words='\($0.flags.map { "--" + $0.name }.joined(separator: " "))' ;;"
    }
    return """
      _\(name)() {
        local word=${COMP_WORDS[COMP_CWORD]} words=
        case ${COMP_WORDS[1]},${COMP_WORDS[COMP_CWORD-1]} in
          *,\(name) | *,*/\(name)) words='\(commands.map(\.name).joined(separator: " ")) help --help --version' ;;
          help,help) words='\(commands.map(\.name).joined(separator: " "))' ;;
      \((values + flags).joined(separator: "\n"))
        esac
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
      }
      complete -o default -F _\(name) \(name)
      """
  }

  private var zsh: String {
    let cases = commands.map { usage in
      let flags = usage.flags.map { flag in
        let choices = flag.choices.isEmpty ? "" : "(\(flag.choices.joined(separator: " ")))"
        let action = flag.takesPath ? "_files" : choices
        let help = flag.help.replacing("[", with: "\\[").replacing("]", with: "\\]")
        return ("--\(flag.name)[\(help)]" + (flag.value.map { ":\($0):\(action)" } ?? "")).shellQuoted
      }
      let operands = usage.takesPaths ? ["'*:file:_files'"] : []
      return "  \(usage.name)) _arguments \((flags + operands).joined(separator: " ")) ;;"
    }
    return """
      #compdef \(name)
      if (( CURRENT == 2 )) || [[ $words[2] == help ]]; then
        local -a commands=(\(commandsAndHelp.map { "\($0.name):\($0.summary)".shellQuoted }.joined(separator: " ")))
        _describe command commands
        return
      fi
      shift words
      (( CURRENT-- ))
      case $words[1] in
      \(cases.joined(separator: "\n"))
      esac
      """
  }

  private var fish: String {
    commandsAndHelp.flatMap { usage in
      let inCommand = "complete -c \(name) -n '__fish_seen_subcommand_from \(usage.name)'"
      let flags = usage.flags.map { flag in
        let value = flag.takesPath ? " -r" : " -x -a \(flag.choices.joined(separator: " ").shellQuoted)"
        return "\(inCommand) -l \(flag.name)\(flag.value == nil ? "" : value) -d \(flag.help.shellQuoted)"
      }
      return ["complete -c \(name) -n __fish_use_subcommand -f -a \(usage.name) -d \(usage.summary.shellQuoted)"]
        + flags
    }.joined(separator: "\n")
  }
}

#!/bin/sh
# Usage: embed.sh PACKAGE OUTPUT
set -eu
cd "$1"
{
  echo '/// The files of Config/ and Voices/, by path.'
  echo 'let builtInFiles: [String: String] = ['
  for file in Config/utter.yaml Config/languages/*.yaml Voices/*.yaml; do
    printf '"%s": ####"""\n' "$file"
    cat "$file"
    printf '\n"""####,\n'
  done
  echo ']'
} >"$2"

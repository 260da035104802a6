#!/bin/sh
# Usage: embed.sh PACKAGE OUTPUT FILE...
set -eu
cd "$1"
output=$2
shift 2
{
  echo '/// By their paths in the package.'
  echo 'let builtInFiles: [String: String] = ['
  for file; do
    printf '"%s": ####"""\n' "$file"
    cat "$file"
    printf '\n"""####,\n'
  done
  echo ']'
} >"$output"

# A cash machine with a keypad, a loudspeaker and a socket for headphones. `reset` comes back to these settings.
policy: patient
input: keypad
speakPrivate: false
language: en-GB
keys:
  ArrowRight: {type: move, to: next}
  ArrowLeft: {type: move, to: previous}
  ArrowUp: {type: adjust, by: 1}
  ArrowDown: {type: adjust, by: -1}
  "*": {type: repeat, what: message}
  "+": {type: set, volume: "+20"}
  "-": {type: set, volume: "-20"}

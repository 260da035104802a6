# A cash machine with a keypad, a loudspeaker and a socket for headphones. `reset` comes back to these settings.
policy: patient
input: keypad
speakPrivate: false
language: en-GB

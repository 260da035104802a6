import UtterKit

// Prints what a listener hears on each screen, and holds it to its snapshot.
for file in CommandLine.arguments.dropFirst() {
  let transcript = try Transcript(file: file)
  for stop in transcript.stops { print(stop.spoken) }
  try transcript.snapshot.assertMatches(file: file + ".spoken")
}

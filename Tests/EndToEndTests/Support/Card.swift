import AudioOutput
import Documents
import Support
import Testing

/// What the simulated card has recorded. Tests/Devices/simcard.c gives the layout.
struct Card {
  let recording: String

  var samples: [Int16] { records.flatMap(\.samples) }
  var isAudible: Bool { samples.contains { $0.magnitude > 256 } }
  var underruns: Int { records.count { $0.kind == 1 } }

  /// Whether the card ran dry this few samples after a start.
  func runsDry(within count: Int) -> Bool {
    var played = 0
    return records.contains { record in
      defer { played = record.kind == 0 ? played + record.samples.count : 0 }
      return record.kind == 1 && played < count
    }
  }

  /// `fault` is unplugged, busy or suspended.
  func set(_ fault: String, _ isPresent: Bool) throws {
    isPresent ? try Files.write([], to: "\(recording).\(fault)") : try Files.remove("\(recording).\(fault)")
  }

  private var records: [(kind: Int32, samples: [Int16])] {
    ((try? Files.read(recording)) ?? []).withUnsafeBytes { bytes in
      var (records, offset) = ([(kind: Int32, samples: [Int16])](), 0)
      while offset + 24 <= bytes.count {
        let end = offset + 24 + 2 * Int(bytes.loadUnaligned(fromByteOffset: offset + 16, as: Int32.self))
        guard end <= bytes.count else { break }
        let samples = Array(UnsafeRawBufferPointer(rebasing: bytes[offset + 24..<end]).bindMemory(to: Int16.self))
        records.append((bytes.loadUnaligned(fromByteOffset: offset + 8, as: Int32.self), samples))
        offset = end
      }
      return records
    }
  }
}

extension Sandbox {
  /// The samples of a WAV file, without the silence at its end. There must be some, since any sound contains none.
  func sound(in file: String) throws -> [Int16] {
    let samples: [Int16] = try Files.read(folder[file]).dropFirst(44).withUnsafeBytes {
      Array($0.bindMemory(to: Int16.self))
    }
    let sound = samples.trimmed
    try #require(!sound.isEmpty, "\(file) is silent")
    return sound
  }

  /// What `utter say` makes of a text.
  func sound(ofSaying text: String, flags: String = "") throws -> [Int16] {
    try run("rm -f expected.wav; utter say '\(text)' \(flags) --wav expected.wav")
    return try sound(in: "expected.wav")
  }
}

extension [Int16] {
  var trimmed: [Int16] { Array(prefix((lastIndex { $0 != 0 } ?? -1) + 1)) }
}

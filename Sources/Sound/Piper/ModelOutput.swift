import CSonic
import LibC
import SpokenText
import Synthesis
import Voicing

/// A phrase as a model says it. `piper` takes one rate for its whole life and no pitch, so a voice's are applied here.
struct ModelOutput {
  /// Quieter than this is the breath before and after the words.
  private static let noiseFloor: UInt16 = 256
  /// Kept on each side of the words, for a consonant that fades.
  private static let margin: Duration = .milliseconds(20)
  private static let pitchesInOctave: Double = 100
  /// Piper's peaks are at full scale. This makes it as loud as eSpeak NG, and leaves room to be louder.
  private static let standardGain = 0.7
  private static let channels: Int32 = 1

  let samples: Samples
  let rate: SampleRate

  /// At the standard sample rate, or `nil` if it is silent.
  func shaped(for phrase: Phrase) -> Samples? {
    guard let words else { return nil }
    let speed = Double(phrase.rate) / Double(Voice.standardRate)
    let pitch = pow(2, Double(phrase.pitch - Voice.standardPitch) / Self.pitchesInOctave)
    let gain = Self.standardGain * Double(phrase.volume) / Double(Voice.standardVolume)
    // Sound that is played faster is higher too, so the stretch leaves that part of the speed to the resampler.
    let stretched = stretch(words + rate.silence(phrase.closingPause?.length ?? .zero), to: speed / pitch, gain: gain)
    let playedRate = SampleRate(hertz: Int(Double(rate.hertz) * pitch))
    return Resampler.resample(stretched, from: playedRate, to: .standard)
  }

  private var words: Samples? {
    let isSound = { (sample: Int16) in sample.magnitude > Self.noiseFloor }
    guard let first = samples.firstIndex(where: isSound), let last = samples.lastIndex(where: isSound) else {
      return nil
    }
    let margin = rate.sampleCount(in: Self.margin)
    return Samples(samples[((first - margin)..<(last + margin)).clamped(to: samples.indices)])
  }

  /// Changes the speed, and leaves the pitch.
  private func stretch(_ samples: Samples, to speed: Double, gain: Double) -> Samples {
    guard let stream = sonicCreateStream(Int32(rate.hertz), Self.channels) else { return samples }
    defer { sonicDestroyStream(stream) }
    var input = samples
    sonicSetSpeed(stream, Float(speed))
    sonicSetVolume(stream, Float(gain))
    sonicWriteShortToStream(stream, &input, Int32(samples.count))
    sonicFlushStream(stream)
    let available = sonicSamplesAvailable(stream)
    return Samples(unsafeUninitializedCapacity: Int(available)) { output, count in
      count = Int(sonicReadShortFromStream(stream, output.baseAddress, available))
    }
  }
}

extension Pause {
  /// At the standard rate.
  var length: Duration {
    switch self {
    case .comma: .milliseconds(150)
    case .fullStop: .milliseconds(300)
    }
  }
}

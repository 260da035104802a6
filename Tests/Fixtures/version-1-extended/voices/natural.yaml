version: 1
summary: Its models need not be there
piper:
  - en_US-ljspeech-medium
  - {model: models/de_DE-other.onnx, speaker: 2}

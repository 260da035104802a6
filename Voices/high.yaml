# Carries better over traffic and machinery, whose noise is low.
version: 1
summary: A higher, lighter voice
variant: f3
pitch: 58
range: 60
hint: {pitch: 85, volume: 85}
announcement: {pitch: 112}
echo: {pitch: 125, rate: 115}

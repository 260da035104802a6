# For a kiosk, or for somebody who has not used a screen reader before.
version: 1
summary: Slower, lower and smoother, for first-time listeners
rate: 145
pitch: 40
range: 40
hint: {pitch: 90, volume: 90}
announcement: {pitch: 110}
echo: {pitch: 120}

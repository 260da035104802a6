# A flatter tune is easier to follow at speed. Announcements slow down, since they are not expected.
version: 1
summary: For practised listeners, at 380 words a minute
rate: 380
range: 35
hint: {rate: 115, pitch: 85, volume: 75}
announcement: {rate: 85, pitch: 115}
echo: {rate: 120, pitch: 135}

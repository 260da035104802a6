version: 1
units: {RU: rack unit/rack units}
cues: {code: [asset tag]}

version: 1
summary: For the porch
rate: 200
variant: f2
hint: {volume: 70}

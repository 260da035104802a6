policy: patient
style: [aria, nvda]

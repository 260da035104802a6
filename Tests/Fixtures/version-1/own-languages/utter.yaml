version: 1
audit: {code-as-amount: off}

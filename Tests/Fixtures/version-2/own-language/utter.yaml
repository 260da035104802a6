version: 1
language: sv

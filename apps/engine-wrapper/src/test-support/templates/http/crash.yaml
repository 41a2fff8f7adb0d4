id: crash
info:
  name: Crash
  severity: high
  tags: dos
http:
  - path: ['{{BaseURL}}/crash']

id: debug-pages
info:
  name: Debug pages
  severity: low
  tags: exposure
http:
  - path: ['{{BaseURL}}/debug', '{{BaseURL}}/debug/vars']
    host-redirects: true
    matchers:
      - type: word
        name: stack
        words: ['Stack trace']

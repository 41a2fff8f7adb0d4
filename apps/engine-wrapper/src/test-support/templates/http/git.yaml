id: git-config
info:
  name: Git configuration
  severity: medium
  tags: exposure
http:
  - path: ['{{BaseURL}}/.git/config']
    matchers:
      - type: word
        words: ['[core]']

- bug: py-stdout-noise
  scenario: stdio/printing-handler
  row: unfinished-line
  client: raw
  server: high-level
  last_bad: 1.30.0
  first_good: 2.0.0

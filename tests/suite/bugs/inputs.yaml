- bug: py-str-json-preparsed
  scenario: input/json-text-stays-text
  row: string
  client: raw
  server: high-level
  last_bad: 1.11.0
  first_good: 1.12.0

- bug: py-low-protocol-error
  scenario: error/raised-protocol-error
  client: raw
  server: low-level
  last_bad: 1.30.0
  first_good: 2.0.0

- bug: py-exception-text
  scenario: error/every-exception-private
  client: raw
  server: high-level
  last_bad: 2.0.1
  first_good: 2.1.0

- bug: py-unknown-tool
  scenario: error/unknown-tool
  row: absent
  client: raw
  server: high-level
  last_bad: 2.4.1
  first_good: null

- bug: ts-pipe-input-schema
  scenario: input/converted-argument
  row: piped
  client: raw
  server: high-level
  last_bad: ts:1.20.1
  first_good: ts:1.20.2

- bug: ts-bad-input-shape
  scenario: error/invalid-arguments-in-result
  client: raw
  server: high-level
  last_bad: ts:1.20.2
  first_good: ts:1.21.0

- bug: ts-unknown-tool
  scenario: error/unknown-tool
  row: inherited-member
  client: raw
  server: high-level
  last_bad: ts:1.32.3
  first_good: ts:2.0.0

- bug: ts-union-input-erased
  scenario: input/union-of-inputs
  client: raw
  server: high-level
  last_bad: ts:1.32.3
  first_good: ts:2.0.0

- bug: py-low-result-meta
  scenario: result/meta-unchanged
  client: raw
  server: low-level
  last_bad: 1.18.0
  first_good: 1.19.0

- bug: py-unschemable-return
  scenario: signature/python/unschemable
  row: callable-field
  client: raw
  server: high-level
  last_bad: 1.27.0
  first_good: 1.27.1

- bug: py-recursive-root-ref
  scenario: output/recursive-output
  client: raw
  server: high-level
  last_bad: 2.0.1
  first_good: 2.1.0

- bug: py-error-result-validated
  scenario: signature/python/whole-result
  client: raw
  server: high-level
  last_bad: 2.0.1
  first_good: 2.1.0

- bug: py-serialization-alias
  scenario: signature/python/serialization
  row: serialization-alias
  client: raw
  server: high-level
  last_bad: 2.4.1
  first_good: null

- bug: py-nan-output
  scenario: signature/python/unfit-value
  row: nan
  client: raw
  server: high-level
  last_bad: 2.4.1
  first_good: null

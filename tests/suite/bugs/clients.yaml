- bug: py-client-later-page
  scenario: paging/unlisted-page-checked
  row: never-listed
  client: sdk
  server: raw
  last_bad: 2.4.1
  first_good: null

- bug: py-client-stale-schema
  scenario: change/announced-only
  row: fits-new-only
  client: sdk
  server: raw
  last_bad: 2.4.1
  first_good: null

- bug: ts-client-page-cache
  scenario: paging/listed-pages-checked
  client: sdk
  server: raw
  last_bad: ts:1.32.3
  first_good: ts:2.0.0

- bug: ts-client-error-validated
  scenario: validation/error-results
  client: sdk
  server: raw
  last_bad: ts:1.32.3
  first_good: ts:2.0.0

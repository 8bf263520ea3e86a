# Each raises an exception that holds a CANARY.
built_in: {native: {python: "_failing.py:built_in", typescript: "_failing.mjs:builtIn"}}
later: {native: {python: "_failing.py:later", typescript: "_failing.mjs:later"}}
# The SDK's own validation library, which must not make this look like the caller's mistake.
validation: {native: {python: "_failing.py:validation", typescript: "_failing.mjs:validation"}}
unusual: {native: {python: "_failing.py:unusual", typescript: "_failing.mjs:unusual"}}
parsing: {native: {python: "_failing.py:parsing", typescript: "_failing.mjs:parsing"}}
# In a check of its argument, before the handler runs.
checking: {native: {python: "_failing.py:checking", typescript: "_failing.mjs:checking"}}
explained: {native: {python: "_failing.py:explained", typescript: "_failing.mjs:explained"}}

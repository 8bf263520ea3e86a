name: python
language: python
default: true

versions:
  scheme: pep440
  # The last patch of every minor, the first release with structured tool output, and each release
  # on either side of a known change. Version order is not date order: 2.0.0 predates 1.30.0.
  releases: [
    1.10.0, 1.10.1, 1.11.0, 1.12.0, 1.12.4, 1.13.1, 1.14.1, 1.15.0, 1.16.0, 1.17.0, 1.18.0, 1.19.0,
    1.20.0, 1.21.2, 1.22.0, 1.23.3, 1.24.0, 1.25.0, 1.26.0, 1.27.0, 1.27.1, 1.27.2, 1.28.1, 1.29.1,
    1.30.0, 2.0.0, 2.0.1, 2.1.0, 2.1.1, 2.2.0, 2.3.0, 2.4.0, 2.4.1
  ]

uv:
  package: mcp
  # For the guarded client, which runs inside the adapter.
  also: [jsonschema-rs==0.68.0, regress, rfc8785]
  # Every release gets the same dependencies, so that a difference between two is the SDK's own.
  # A pin installs nothing that the release does not ask for.
  pins:
    - releases: ">=1.10"
      versions:
        annotated-types: "0.9.0"
        anyio: "4.17.0"
        attrs: "26.2.0"
        cffi: "2.1.1"
        click: "8.5.1"
        cryptography: "51.0.1"
        h11: "0.16.0"
        httpcore: "1.0.9"
        httpcore2: "2.18.4"
        httpx: "0.29.0"
        httpx-sse: "0.4.3"
        httpx2: "2.18.4"
        idna: "3.22"
        jsonschema: "4.26.0"
        jsonschema-specifications: "2025.9.1"
        opentelemetry-api: "1.46.2"
        pycparser: "3.12"
        pydantic: "2.13.5"  # releases up to 1.21.0 cannot be imported with 2.14
        pydantic-settings: "2.16.4"
        pyjwt: "2.15.1"
        python-dotenv: "1.2.5"
        python-multipart: "0.0.37"
        referencing: "0.37.0"
        regress: "2026.9.1"
        rfc8785: "0.1.4"
        rpds-py: "2026.9.1"
        sse-starlette: "5.0.1"
        starlette: "1.11.2"
        truststore: "0.10.5"
        typing-extensions: "4.16.0"
        typing-inspection: "0.4.5"
        uvicorn: "0.58.0"

run: ["{python}", -P, "{folder}/adapter.py"]

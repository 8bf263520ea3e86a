name: ts
title: TypeScript
language: typescript
needs: {node: Node.js 20.6 or newer}

versions:
  scheme: semver
  # The last patch of every minor, the first release with structured tool output, and each release
  # on either side of a known change.
  releases: [
    1.13.0, 1.13.3, 1.14.0, 1.15.1, 1.16.0, 1.17.5, 1.18.2, 1.19.1, 1.20.1, 1.20.2, 1.21.0, 1.21.2,
    1.22.0, 1.23.1, 1.24.3, 1.25.3, 1.26.0, 1.27.1, 1.28.0, 1.29.0, 1.30.0, 1.30.1, 1.31.0, 1.32.3,
    2.0.0, 2.1.0, 2.2.0, 2.3.1, 2.4.0, 2.5.0, 2.6.0
  ]

npm:
  packages:
    - releases: "<2"
      sdk: ["@modelcontextprotocol/sdk"]
      also: {zod: "4"}
    - releases: ">=2"
      sdk: ["@modelcontextprotocol/client", "@modelcontextprotocol/server"]
      also:
        zod: "4"
        hono: "4"
        express: "5"
        "@modelcontextprotocol/node": "*"
        "@modelcontextprotocol/express": "*"
  # Packages without a pin are resolved as they stood at this time.
  resolved-before: "2027-01-01T00:00:00Z"
  pins:
    - releases: "<1.23"
      versions: {zod: "3.25.76"}
    - releases: ">=1.23"
      versions: {zod: "4.6.7"}
    # The 2.x server's bindings to Node's HTTP and to Express have version numbers of their own.
    - releases: ">=2"
      versions: {express: "5.3.0"}
    - releases: "==2.0.*"
      versions: {"@modelcontextprotocol/node": "2.0.0", "@modelcontextprotocol/express": "2.0.0"}
    - releases: ">=2.1,<2.3"
      versions: {"@modelcontextprotocol/node": "2.1.0", "@modelcontextprotocol/express": "2.0.1"}
    - releases: "==2.3.*"
      versions: {"@modelcontextprotocol/node": "2.1.1", "@modelcontextprotocol/express": "2.0.2"}
    - releases: ">=2.4"
      versions: {"@modelcontextprotocol/node": "2.1.2", "@modelcontextprotocol/express": "2.0.2"}

# The SDK's own `prepack` scripts compile it, so what is tested is what would be published.
checkout:
  markers:
    - file: packages/server/package.json
      pattern: '(?s)"name":\s*"@modelcontextprotocol/server".*?"version":\s*"([^"]+)"'
    - file: package.json
      pattern: '(?s)"name":\s*"@modelcontextprotocol/sdk".*?"version":\s*"([^"]+)"'
  build:
    - {releases: "<2", run: [npm, install, --ignore-scripts, --include=dev, --no-audit, --no-fund]}
    - {releases: "<2", run: [npm, pack, --ignore-scripts=false, "--pack-destination={env}"]}
    - releases: ">=2"
      run: [
        npx, --yes, pnpm@10.26.1, install, --ignore-scripts, --no-frozen-lockfile, --prod=false,
        --filter=@modelcontextprotocol/client..., --filter=@modelcontextprotocol/node...,
        --filter=@modelcontextprotocol/express...
      ]
    - releases: ">=2"
      run: [
        npx, --yes, pnpm@10.26.1, --config.ignore-scripts=false,
        --filter-prod=@modelcontextprotocol/client..., --filter-prod=@modelcontextprotocol/server...,
        --filter-prod=@modelcontextprotocol/node..., --filter-prod=@modelcontextprotocol/express...,
        pack, "--pack-destination={env}"
      ]

# Cases are short, so the optimising compiler would only cost time.
run: [node, --no-opt, --experimental-import-meta-resolve, "{folder}/adapter.mjs"]
variables: {MCP_ASSAY_NODE_ROOT: "{env}", NODE_OPTIONS: "", NODE_PATH: ""}
command-variables:
  MCP_ASSAY_NODE_ROOT: "{env}"
  NODE_OPTIONS: "--import={folder_url}/redirect.mjs"

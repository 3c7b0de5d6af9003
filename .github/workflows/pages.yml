name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# The whole run queues, or an older build that tested more slowly would be deployed last.
concurrency: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/rendez-vous
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.*', 'Trunk.toml', '.cargo/*', 'scripts/build', 'scripts/toolchain.sh', 'scripts/bindgen/Cargo.lock') }}
      # This leaves the site that it tested in dist/.
      - run: |
          PATH="$PATH:$(dirname "$MAMBA_EXE")" scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$oldest" --profile minimal --target wasm32-unknown-unknown
          cargo "+$oldest" check --locked --workspace --all-targets
          cargo "+$oldest" check --locked --target wasm32-unknown-unknown

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

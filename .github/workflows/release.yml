# Builds release binaries for a version tag. This workflow has not been run yet.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin, flags: "", suffix: "" }
          - { os: macos-latest, target: x86_64-apple-darwin, flags: "", suffix: "" }
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, flags: "", suffix: "" }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup target add ${{ matrix.target }}
      # The catalogue of seeds in these tests shows that this platform makes the same bytes as the others.
      - run: cargo test --locked --test program "cli::"
      - run: cargo build --profile dist --locked --target ${{ matrix.target }}
      - run: |
          mkdir -p semirandom/examples
          cp -r examples/*.map examples/trial semirandom/examples
          cp -r target/${{ matrix.target }}/dist/{semirandom,semirandom-gui}${{ matrix.suffix }} .github/START_HERE.txt README.md LICENSE docs semirandom
          find ~/.cargo/registry/src -ipath '*/dejavu-*/assets/*' -iname 'licen*' -exec cp {} semirandom/LICENSE-DejaVu ';'
          mkdir archives
          if [ "$RUNNER_OS" = Windows ]; then
            7z a archives/semirandom-${{ matrix.target }}.zip semirandom
          else
            tar czf archives/semirandom-${{ matrix.target }}.tar.gz semirandom
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: archives

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" semirandom-*
        env:
          GH_TOKEN: ${{ github.token }}

#!/usr/bin/env bash
# Builds the download for one Rust target, such as x86_64-unknown-linux-musl, into target/downloads.
# That one needs musl-gcc, and x86_64-pc-windows-gnu needs MinGW.
set -euo pipefail
cd "$(dirname "$0")/.."

target=${1:?give a Rust target, such as x86_64-unknown-linux-musl}
suffix=
case $target in
*-windows-msvc)
    suffix=.exe
    # Or it would need the runtime of Visual C++.
    export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
    ;;
*-windows-*) suffix=.exe ;;
esac

[[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target"
cargo build --profile dist --locked --target "$target"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/semirandom/examples" target/downloads
cp -r examples/*.map examples/trial "$work/semirandom/examples"
cp -r "target/$target/dist/"{semirandom,semirandom-gui}"$suffix" .github/START_HERE.txt README.md CHANGELOG.md LICENSE docs "$work/semirandom"
font_licence=$(find "${CARGO_HOME:-$HOME/.cargo}/registry/src" -ipath '*/dejavu-*/assets/*' -iname 'licen*' | sort | tail -n 1)
cp "$font_licence" "$work/semirandom/LICENSE-DejaVu"

archive=$PWD/target/downloads/semirandom-$target
cd "$work"
if [[ $suffix ]]; then
    archive+=.zip
    rm -f "$archive"
    # The runners for Windows have only the first.
    if command -v 7z >/dev/null; then 7z a -bso0 "$archive" semirandom; else zip -qr "$archive" semirandom; fi
else
    archive+=.tar.gz
    tar czf "$archive" semirandom
fi
echo "Wrote $archive"

#!/usr/bin/env bash
# Fetches Unicode's CLDR into build/sources. Needs npm.
set -euo pipefail
mkdir -p "$(dirname "$0")/../build/sources"
cd "$(dirname "$0")/../build/sources"

for package in cldr-{core,localenames-full,annotations-full}@49.0.0 cldr-misc-full@48.2.0; do
    [ ! -f "${package%@*}/package.json" ] || continue
    mkdir -p "${package%@*}"
    tar -xzf "$(npm pack --silent "$package")" -C "${package%@*}" --strip-components 1
done

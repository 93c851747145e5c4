#!/usr/bin/env bash
# Installs the bot outside the checkout, as an operator would, and plays whole games on it.
# The git URL installs the last commit, not uncommitted changes.
set -euo pipefail
cd "$(dirname "$0")/.."
uv=.venv/bin/uv
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

$uv build --quiet --wheel --out-dir "$scratch"
for source in "$scratch"/*.whl "git+file://$PWD"; do
    $uv venv --quiet --clear --python .venv/bin/python "$scratch/env"
    $uv pip install --quiet --python "$scratch/env" --compile-bytecode \
        --constraint requirements.lock "$source"
    BOT_UNDER_TEST="$scratch/env/bin/hangman-bot" .venv/bin/pytest -q tests/bot/cli tests/bot/sandbox -k installed
done

#!/usr/bin/env bash
# Proves each mission of the campaign from its partial plan, and then from nothing, and replays each
# proof as a test. Arguments go to `prove`: tools/prove-campaign.sh --avoid kills
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/build.sh nightjar >&2
proofs=$(mktemp --directory)
trap 'rm -r "$proofs"' EXIT
status=0
for file in tests/solver/plans/*.json levels/campaign/0*.json; do
    SECONDS=0
    build/nightjar prove "$file" --budget 600 --out "$proofs/proof.json" "$@" >"$proofs/verdict" &&
        echo "$file took $SECONDS s" &&
        build/nightjar test "$proofs/proof.json" >/dev/null || status=1
    cat "$proofs/verdict"
done
exit $status

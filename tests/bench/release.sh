#!/usr/bin/env bash
# Builds an earlier commit from this repository's history as an opponent for `match`, and prints the path of
# its program. `tests/bench/release.sh [COMMIT]`; by default that is release 1.1. CMAKE_OPTIONS and JOBS are as
# for make.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
wanted=${1:-f0bd8da}

if ! commit=$(git -C "$root" rev-parse --quiet --verify "$wanted^{commit}"); then
  echo "release.sh: $wanted is not a commit here. This takes a git clone with its history: try git fetch --unshallow" >&2
  exit 1
fi
folder=$root/build/release-${commit:0:7}

if [ ! -x "$folder/sternhalma" ]; then
  mkdir -p "$folder/source"
  git -C "$root" archive "$commit" | tar -x -C "$folder/source"
  "$folder/source/packaging/set-up.sh" build >&2
  read -ra options <<<"${CMAKE_OPTIONS:-}"
  cmake -S "$folder/source" -B "$folder" --log-level=WARNING -DBUILD_TESTING=OFF "${options[@]}" >&2
  cmake --build "$folder" -j "${JOBS:-$(nproc)}" --target sternhalma >&2
fi
echo "$folder/sternhalma"

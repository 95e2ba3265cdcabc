#!/usr/bin/env bash
# Level 6 against release 1.1 and against itself, for docs/programming/performance.md. The rows are timed, so
# nothing else may run. `tests/bench/strength.sh [BUILD DIRECTORY [PATTERN]]` plays the rows whose names match;
# all of them take about 45 minutes on two cores.
set -euo pipefail
build=${1:-build}
pattern=${2:-}
old="engine:$("$(dirname "$0")/release.sh") engine"
cores=$(nproc)

# NAME ONE OTHERS PLAYERS GAMES OPTION...: the score of one player at a table of others.
row() {
  [[ $1 =~ $pattern ]] || return 0
  local who=$2
  for ((seat = 1; seat < $4; ++seat)); do who+=,$3; done
  printf '%-30s %4d games: ' "$1" "$5"
  "$build/sternhalma" match --who "$who" --games "$5" "${@:6}" | awk '/%  .*(computer|engine):/ && !seen++'
}

against_old() { row "1.1, $1" computer:6 "$old" "${@:2}" --concurrency "$cores"; }
# A lone player of either release is at a disadvantage, so a larger table is measured both ways.
old_alone() { row "1.1 alone, $1" "$old" computer:6 "${@:2}" --concurrency "$cores"; }
threads() { row "threads, $1" computer:6 computer:6 "${@:2}" --options 1:Threads=2; }

against_old "classic for two" 2 600 --movetime 20
against_old "classic for two, slow" 2 24 --movetime 200
against_old "two sets" 2 200 --movetime 10 --sets 2
against_old "hop-across for two" 2 200 --movetime 10 --rules hop-across
against_old "three, two sets" 3 201 --movetime 10
against_old "four" 4 200 --movetime 10
against_old "six" 6 204 --movetime 10
against_old "capture" 2 1500 --movetime 10 --rules capture --seed 7

old_alone "three, two sets" 3 99 --movetime 10
old_alone "four" 4 100 --movetime 10
old_alone "six" 6 102 --movetime 10

threads "two" 2 60 --movetime 100
threads "four" 4 400 --movetime 5
threads "capture" 2 400 --movetime 10 --rules capture

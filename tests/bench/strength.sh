#!/usr/bin/env bash
# The levels against release 1.1, for docs/programming/performance.md. The rows of level 6 are timed, so
# nothing else may run. `tests/bench/strength.sh [BUILD DIRECTORY [PATTERN]]` plays the rows whose names match;
# all of them take about an hour on two cores.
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
  printf '%-40s %4d games: ' "$1" "$5"
  "$build/sternhalma" match --who "$who" --games "$5" "${@:6}" | awk '/%  .*(computer|engine):/ && !seen++'
}

against_old() { row "1.1, $1" computer:6 "$old" "${@:2}" --concurrency "$cores"; }
# A lone player of either release is at a disadvantage, so a larger table is measured both ways.
old_alone() { row "1.1 alone, $1" "$old" computer:6 "${@:2}" --concurrency "$cores"; }
# LEVEL NAME PLAYERS GAMES OPTION...: a level at a table of the same level of 1.1, and the reverse.
same_level() {
  local levels=2:Level=$1
  for ((seat = 3; seat <= $3; ++seat)); do levels+=,$seat:Level=$1; done
  row "level $1, $2" "computer:$1" "$old" "${@:3}" --options "$levels" --concurrency "$cores"
  if (($3 > 2)); then
    row "level $1, $2, 1.1 alone" "$old" "computer:$1" "${@:3}" --options "1:Level=$1" --concurrency "$cores"
  fi
}
threads() { row "threads, $1" computer:6 computer:6 "${@:2}" --options 1:Threads=2; }

against_old "classic for two" 2 600 --movetime 20
against_old "classic for two, slow" 2 24 --movetime 200
against_old "two sets" 2 200 --movetime 10 --sets 2
against_old "hop-across for two" 2 200 --movetime 10 --rules hop-across
against_old "three sets" 2 100 --movetime 10 --sets 3
against_old "15 pieces" 2 200 --movetime 10 --rules classic,pieces=15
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

for level in 2 3 4 5; do
  same_level $level "classic for two" 2 400 --seed 2
  same_level $level "two sets" 2 200 --seed 2 --sets 2
  same_level $level "three sets" 2 100 --seed 2 --sets 3
  same_level $level "15 pieces" 2 200 --seed 2 --rules classic,pieces=15
  same_level $level "hop-across for two" 2 400 --seed 2 --rules hop-across
  same_level $level "capture for two" 2 400 --seed 2 --rules capture
  same_level $level "three, two sets" 3 150 --seed 2
  same_level $level "four" 4 200 --seed 2
  same_level $level "six" 6 240 --seed 2
done

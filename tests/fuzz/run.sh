#!/bin/sh
# Runs fuzz targets one after another. A finding stops the run, and is left in the build directory.
# usage: run.sh BUILD_DIRECTORY SECONDS TARGET...
set -eu
tests=$(cd "$(dirname "$0")/.." && pwd)
cd "$1"
seconds=$2
shift 2

for target; do
  corpus=corpus/$target
  mkdir -p "$corpus"
  length=2048
  [ "$target" != keys ] || length=200
  case $target in
    move) printf 'e3-g5-i7' >"$corpus/seed" ;;
    position) cut -f 3 "$tests/vectors/perft.tsv" | split -l 1 - "$corpus/seed-" ;;
    record) cp "$tests"/vectors/games/* "$tests"/game/notation/fixtures/* "$corpus" ;;
    keys) printf '\000\000\000g5-h6\rk21-j20\re3\033\t\r\t \t\rundo\rredo\rresign\ryes\r' >"$corpus/seed" ;;
    visitor) printf 'new --who human,human --rated --clock 5+3\njoin BCDFGH x\nname "Ada L"\ngames --json\nlink x\nseek --clock 2d\nnew --who @ada,human,@x\nprofile ada --json\nchallenge ada\nexport --all\nevent new Cup --format swiss\n' |
      split -l 1 - "$corpus/seed-" ;;
    engine) printf 'uci\nsetoption name Seats value B,Y\nposition startpos moves g5-h6\ngo depth 1\nstop\n' >"$corpus/seed" ;;
  esac
  echo "Fuzzing $target for $seconds seconds; the log is $PWD/$target.log"
  tests/fuzz_"$target" "$corpus" -dict="$tests/fuzz/words.dict" -max_total_time="$seconds" -max_len="$length" -len_control=0 \
    -close_fd_mask=1 -timeout=25 -artifact_prefix="$target-" </dev/null >"$target.log" 2>&1 || { tail -n 40 "$target.log" && exit 1; }
  tail -n 1 "$target.log"
done

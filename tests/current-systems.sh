#!/bin/sh
# Builds and tests with the newest compilers and libraries of conda-forge: first with g++, and then with clang
# and libc++. Everything goes into the given directory, and nothing is installed on the system.
# usage: current-systems.sh DIRECTORY JOBS
set -eu
cd "$(dirname "$0")/.."
mkdir -p "$1"
root=$(cd "$1" && pwd)
jobs=$2

if ! command -v micromamba >/dev/null; then
  echo "This needs micromamba, which is not on the PATH. See https://mamba.readthedocs.io" >&2
  exit 1
fi

# usage: create NAME PACKAGE...
create() {
  prefix=$root/$1
  shift
  [ -d "$prefix/conda-meta" ] || micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@"
}

create packages gxx clangxx libcxx-devel cmake gettext ninja pkg-config fmt cli11 catch2 nlohmann_json icu ncurses \
  sqlite libssh libseccomp lemon libvterm cairo giflib libpng expat zlib xorg-xorgproto
# Catch2 3 comes compiled for libstdc++, and cannot be linked with libc++. Catch2 2 is only a header.
create catch2-header 'catch2<3'
packages=$root/packages

# usage: check COMPILER CMAKE-OPTION...
check() {
  compiler=$1
  shift
  "$packages/bin/$compiler" --version | head -n 1
  "$packages/bin/cmake" -B "$root/$compiler" -G Ninja --log-level=WARNING -Werror=author -Werror=deprecated \
    -DCMAKE_MAKE_PROGRAM="$packages/bin/ninja" -DCMAKE_CXX_COMPILER="$packages/bin/$compiler" \
    -DPKG_CONFIG_EXECUTABLE="$packages/bin/pkg-config" -DCMAKE_PREFIX_PATH="$packages" \
    -DCMAKE_BUILD_RPATH="$packages/lib" "$@" &&
    "$packages/bin/cmake" --build "$root/$compiler" -j "$jobs" -- -k 0 &&
    "$packages/bin/ctest" --test-dir "$root/$compiler" -j "$jobs" --output-on-failure --no-tests=error
}

status=0
check g++ || status=1
check clang++ -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DCatch2_ROOT="$root/catch2-header" || status=1
exit $status

#!/bin/sh
# Installs the Debian packages that the given jobs need and that are missing.
# usage: set-up.sh [build] [test] [lint] [fuzz] [package]
set -eu

packages_for() {
  case $1 in
    build) echo g++ make cmake pkgconf libncurses-dev ncurses-base libfmt-dev libcli11-dev nlohmann-json3-dev \
      libsqlite3-dev libssh-dev libseccomp-dev libutf8proc-dev ;;
    test) echo catch2 libvterm-dev openssh-client openssh-server ;;
    lint) echo clang-format clang-tidy ;;
    fuzz) echo clang libclang-rt-dev ;;
    package) echo dpkg-dev file ;;
    *) echo "set-up.sh: there is no job called $1" >&2 && exit 2 ;;
  esac
}

wanted=$(for job; do packages_for "$job"; done)

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
  echo "This system has no apt. If the build fails, install your equivalents of:" $wanted
  exit 0
fi

missing=
for package in $wanted; do
  dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing missing packages:$missing"
sudo=
if [ "$(id -u)" != 0 ]; then
  if ! command -v sudo >/dev/null; then
    echo "That needs root, and there is no sudo. As root, run: apt-get install$missing" >&2
    exit 1
  fi
  sudo=sudo
fi

apt() { $sudo env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=120 "$@" </dev/null; }

case $missing in
  *openssh-server*) echo "The tests run their own sshd. Debian also starts one as a service: 'systemctl disable --now ssh' stops it." ;;
esac
# A repository that cannot be reached need not be the one with our packages.
apt update || true
apt install --no-install-recommends $missing

#!/bin/sh
# Installs the Debian packages that the given jobs need and that are missing.
# usage: set-up.sh [build] [test] [lint] [fuzz] [package] [cache]
# With HOSTING=OFF, it leaves out what only the club needs.
set -eu

# Installed, openssh-server would start a service for the whole machine. So the tests get it unpacked.
sshd=$(dirname "$0")/../build/sshd

lacks_sshd() { [ ! -x "$sshd/usr/sbin/sshd" ] && [ ! -x /usr/sbin/sshd ]; }

unpack_sshd() {
  echo "Unpacking an sshd for the tests into build/sshd"
  mkdir -p "$sshd"
  (cd "$sshd" && apt-get -q -o APT::Sandbox::User="$(id -un)" download openssh-server &&
    dpkg-deb -x openssh-server_*.deb . && rm openssh-server_*.deb)
}

hosts() { [ "${HOSTING:-ON}" != OFF ]; }
for_club() { if hosts; then echo "$@"; fi; }

packages_for() {
  case $1 in
    build) echo g++ make cmake gettext pkgconf libncurses-dev ncurses-base libfmt-dev libcli11-dev nlohmann-json3-dev \
      libsqlite3-dev libicu-dev libcairo2-dev libpng-dev libgif-dev fontconfig fonts-dejavu-core \
      $(for_club libssh-dev libseccomp-dev liblemon-dev) ;;
    test) echo catch2 libvterm-dev python3 $(for_club openssh-client putty-tools libnss-wrapper systemd) ;;
    lint) echo clang-format clang-tidy python3 ;;
    fuzz) echo clang libclang-rt-dev ;;
    package) echo dpkg-dev file lintian ;;
    cache) echo ccache ;;
    *) echo "set-up.sh: there is no job called $1" >&2 && exit 2 ;;
  esac
}

wanted=$(for job; do packages_for "$job"; done)

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
  echo "This system has no apt, so nothing is installed. README.md names the packages for Fedora and Arch."
  echo "Debian calls them:" $wanted
  exit 0
fi

not_installed() {
  for package; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || printf ' %s' "$package"
  done
}

apt() {
  sudo=
  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get update${missing:+ && apt-get install$missing}" >&2
      exit 1
    fi
    sudo=sudo
  fi
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=120 "$@" </dev/null
}

install_missing() {
  missing=$(not_installed "$@")
  [ -n "$missing" ] || return 0
  echo "Installing missing packages:$missing"
  # A repository that cannot be reached need not be the one with our packages.
  apt update || true
  apt install --no-install-recommends $missing
}

install_missing $wanted

case " $* " in *" test "*)
  if hosts && lacks_sshd; then
    # The lists of packages may be stale, or not there at all.
    unpack_sshd || { apt update || true; unpack_sshd; }
    install_missing $(apt-cache depends openssh-server | sed -n 's/^ *Depends: \(lib.*[0-9].*\)$/\1/p')
  fi ;;
esac

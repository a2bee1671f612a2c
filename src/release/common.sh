# shellcheck shell=bash
# What the release scripts share. Sourced, not run.

# shellcheck disable=SC2034 # For the scripts that source this.
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

fail() {
  printf 'ERROR %s\n' "$1" >&2
  exit 1
}

# need TOOL HOW-TO-GET-IT
need() {
  command -v "$1" >/dev/null || fail "cannot find $1: $2"
}

# The 64-bit loader comes first: plain "wine" may be only a starter for it. Debian keeps it off PATH.
find_wine() {
  command -v wine64 || command -v /usr/lib/wine/wine64 || command -v wine
}

# Sets $wine, in the caller's WINEPREFIX or else in a new one under the given folder.
start_wine() {
  wine=$(find_wine)
  export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
  if [ -z "${WINEPREFIX-}" ]; then
    export WINEPREFIX=$1/wine
    own_prefix=$WINEPREFIX
    mkdir -p "$WINEPREFIX"
    wineserver -p </dev/null >/dev/null 2>&1
  fi
  "$wine" wineboot </dev/null >/dev/null 2>&1
}

stop_wine() {
  if [ -n "${own_prefix-}" ]; then
    WINEPREFIX=$own_prefix wineserver -k || true
    WINEPREFIX=$own_prefix wineserver -w
  fi
}

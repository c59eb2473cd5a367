# shellcheck shell=bash
# The system packages that the launcher and ./check need on Linux. macOS and Windows need none.

# Installs Debian packages if that takes no password. Otherwise it prints the command that does, and fails.
install_packages() {
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo -n)
  if command -v apt-get >/dev/null && "${as_root[@]}" true 2>/dev/null; then
    echo "Installing $*..." >&2
    "${as_root[@]}" apt-get update -qq >/dev/null 2>&1 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null </dev/null &&
      return 0
  fi
  echo "Some system packages are missing. On Debian or Ubuntu, run: sudo apt-get install $*" >&2
  return 1
}

# JavaFX needs GTK, and any text needs a font.
ensure_window_packages() {
  [[ $OSTYPE == linux* ]] || return 0
  local libraries missing=()
  libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
  [[ $libraries == *libgtk-3.so* ]] || missing+=(libgtk-3-0)
  [[ $libraries == *libXtst.so* ]] || missing+=(libxtst6)
  [[ $libraries == *libpangoft2-1.0.so* ]] || missing+=(libpangoft2-1.0-0)
  [[ -n $(fc-list 2>/dev/null) ]] || missing+=(fontconfig fonts-dejavu-core)
  [[ ${#missing[@]} == 0 ]] || install_packages "${missing[@]}"
}

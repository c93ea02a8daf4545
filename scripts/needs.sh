# shellcheck shell=bash
# Finds what is missing on this machine and installs it. Sourced by ./play, ./test and .ci/run.

has() { command -v "$1" >/dev/null 2>&1; }

# Without a terminal there is nobody to ask, so the answer is yes.
agree() {
  if [ ! -t 0 ]; then return 0; fi
  local answer
  read -r -p "$1 [Y/n] " answer
  case "$answer" in [nN]*) return 1 ;; *) return 0 ;; esac
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

is_met() {
  case "$1" in
    # Without these headers SDL builds all the same, but with no window or no sound.
    sdl-headers) [ "$(uname)" != Linux ] || pkg-config --exists x11 xext wayland-client xkbcommon alsa 2>/dev/null ;;
    world-fonts) has fc-list && [ -n "$(fc-list 'Noto Sans CJK JP')" ] && [ -n "$(fc-list 'Noto Sans Arabic')" ] ;;
    *) has "$1" ;;
  esac
}

# The packages that meet a need, for apt-get, dnf, pacman and brew.
packages_for() {
  case "$1" in
    cc | c++ | make) echo "build-essential|gcc gcc-c++ make|base-devel|" ;;
    pkg-config) echo "pkg-config|pkgconf-pkg-config|pkgconf|pkgconf" ;;
    sdl-headers) echo "libsdl2-dev|libX11-devel libXext-devel wayland-devel libxkbcommon-devel mesa-libEGL-devel alsa-lib-devel pulseaudio-libs-devel dbus-devel ibus-devel|libx11 libxext wayland libxkbcommon mesa alsa-lib libpulse dbus libibus|" ;;
    Xvfb) echo "xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|" ;;
    setxkbmap) echo "x11-xkb-utils|setxkbmap|xorg-setxkbmap|" ;;
    world-fonts) echo "fontconfig fonts-noto-cjk fonts-noto-core|fontconfig google-noto-sans-cjk-fonts google-noto-sans-arabic-fonts google-noto-sans-hebrew-fonts google-noto-sans-symbols-2-fonts|fontconfig noto-fonts-cjk noto-fonts|" ;;
    xev) echo "x11-utils|xev|xorg-xev|" ;;
    node) echo "nodejs|nodejs|nodejs|node" ;;
    npm) echo "npm|npm|npm|node" ;;
    x86_64-w64-mingw32-gcc) echo "gcc-mingw-w64-x86-64-win32|mingw64-gcc|mingw-w64-gcc|mingw-w64" ;;
    x86_64-w64-mingw32-g++) echo "g++-mingw-w64-x86-64-win32|mingw64-gcc-c++|mingw-w64-gcc|mingw-w64" ;;
    wine) echo "wine wine64|wine|wine|" ;;
    dpkg-shlibdeps) echo "dpkg-dev|dpkg-dev|dpkg|" ;;
    luacheck) echo "lua-check|luacheck|luacheck|luacheck" ;;
    shellcheck) echo "shellcheck|ShellCheck|shellcheck|shellcheck" ;;
    curl) echo "curl ca-certificates|curl|curl|curl" ;;
    *) echo "$1|$1|$1|$1" ;;
  esac
}

# Installs whichever of the named programs are missing.
need() {
  local missing=() packages=() name manager column=0
  for name in "$@"; do is_met "$name" || missing+=("$name"); done
  if [ ${#missing[@]} -eq 0 ]; then return 0; fi
  for manager in apt-get dnf pacman brew ""; do
    column=$((column + 1))
    if has "$manager"; then break; fi
  done
  if [ -z "$manager" ]; then
    echo "Please install: ${missing[*]} (see docs/install.md)" >&2
    return 1
  fi
  read -r -a packages <<<"$(for name in "${missing[@]}"; do packages_for "$name" | cut -d'|' -f$column; done | sort -u | xargs)"
  echo "Missing: ${missing[*]}" >&2
  agree "Install ${packages[*]} with $manager?" || return 1
  case "$manager" in
    apt-get)
      as_root apt-get update -qq || true # one unreachable source must not stop the install
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >&2
      ;;
    dnf) as_root dnf install -y "${packages[@]}" >&2 ;;
    pacman) as_root pacman -S --needed --noconfirm "${packages[@]}" >&2 ;;
    brew) brew install "${packages[@]}" >&2 ;;
  esac
  # A build made without the headers would keep its SDL without drivers.
  if [[ " ${missing[*]} " == *" sdl-headers "* ]] && [ -d target ] && has cargo; then
    cargo clean -q -p sdl2-sys && cargo clean -q --release -p sdl2-sys
  fi
}

need_rust() {
  PATH="$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin"
  if ! has cargo; then
    need curl
    agree "Rust is missing. Install it with rustup?" || return 1
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y >&2
  fi
}

need_build_tools() {
  need_rust
  need cc c++ make cmake pkg-config sdl-headers
}

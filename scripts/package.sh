#!/usr/bin/env bash
# Makes packages in dist/. Each argument is web, deb, tar or windows; without any, it makes them all.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/needs.sh
. scripts/needs.sh
# shellcheck source=scripts/cross.sh
. scripts/cross.sh

target="${CARGO_TARGET_DIR:-$PWD/target}"
version="$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
umask 022

package_web() {
  need_web_tools
  local option options=()
  # Cargo does not know that the linker reads this file, so its checksum goes into the options.
  for option in "--js-library=$PWD/web/imports.js" "-DIMPORTS=$(cksum <web/imports.js | cut -d' ' -f1)" \
    -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 \
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXPORTED_FUNCTIONS=_main,_tilewright_serve; do
    options+=(-C "link-arg=$option")
  done
  cargo_for_web rustc --profile web --bin tilewright -- "${options[@]}"
  node web/build.mjs "$target/$WEB_TARGET/web" dist/web
  echo dist/web
}

# The manual and the licences.
add_papers() {
  mkdir -p "$1"
  cp -R README.md LICENSE NOTICES.md docs "$1"
}

# Lays the Linux program out as it lies under /usr.
add_linux_tree() {
  local root="$1"
  need_build_tools
  cargo build --release --locked
  install -Dm755 -s "$target/release/tilewright" "$root/bin/tilewright"
  install -Dm644 packaging/tilewright.desktop "$root/share/applications/tilewright.desktop"
  install -Dm644 packaging/tilewright.png "$root/share/icons/hicolor/128x128/apps/tilewright.png"
  mkdir -p "$root"/share/{bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}
  "$root/bin/tilewright" completions bash >"$root/share/bash-completion/completions/tilewright"
  "$root/bin/tilewright" completions zsh >"$root/share/zsh/vendor-completions/_tilewright"
  "$root/bin/tilewright" completions fish >"$root/share/fish/vendor_completions.d/tilewright.fish"
  add_papers "$root/share/doc/tilewright"
}

package_tar() {
  local name
  name="tilewright-$version-linux-$(uname -m)"
  add_linux_tree "$work/$name"
  tar -C "$work" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"
  echo "dist/$name.tar.gz"
}

package_deb() {
  need dpkg-shlibdeps
  local root="$work/deb" architecture linked
  add_linux_tree "$root/usr"
  cat LICENSE NOTICES.md >"$root/usr/share/doc/tilewright/copyright"
  architecture="$(dpkg --print-architecture)"
  # It wants to be run in a source package.
  install -D /dev/null "$work/debian/control"
  linked="$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/tilewright" | sed 's/^shlibs:Depends=//')"
  mkdir "$root/DEBIAN"
  sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@LINKED@/$linked/" \
    -e "s/@SIZE@/$(du -sk "$root/usr" | cut -f1)/" packaging/debian-control >"$root/DEBIAN/control"
  dpkg-deb --root-owner-group --build "$root" "dist/tilewright_${version}_$architecture.deb" >&2
  echo "dist/tilewright_${version}_$architecture.deb"
}

package_windows() {
  need_windows_tools
  local name="tilewright-$version-windows-x86_64"
  cargo_for_windows build --release
  add_papers "$work/$name"
  x86_64-w64-mingw32-strip -o "$work/$name/tilewright.exe" "$target/$WINDOWS_TARGET/release/tilewright.exe"
  x86_64-w64-mingw32-gcc -Os -s -Wall -Wextra -Werror -municode -o "$work/$name/tilewright.com" packaging/windows/console.c
  rm -f "dist/$name.zip"
  (cd "$work" && zip -qr9 "$OLDPWD/dist/$name.zip" "$name")
  echo "dist/$name.zip"
}

[ $# -gt 0 ] || set -- web deb tar windows
for kind; do
  if ! declare -F "package_$kind" >/dev/null; then
    echo "There is no package \"$kind\": choose web, deb, tar or windows" >&2
    exit 2
  fi
done
mkdir -p dist
# Each has the tools of its own target on its PATH.
for kind; do ("package_$kind"); done

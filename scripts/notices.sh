#!/usr/bin/env bash
# Rewrites NOTICES.md from the licence files of everything that a build for Linux, Windows or the web links in.
# Run it after changing dependencies.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo fetch --locked --quiet
registry="${CARGO_HOME:-$HOME/.cargo}/registry/src"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

# Parts whose licences differ only in spacing and copyright lines share one copy of the text.
add() {
  local name="$1" file="$2" copyright='^\W*copyright (\(c\)|©|[0-9])' key
  key="$(grep -viE "$copyright" "$file" | tr -d '[:space:]' | cksum | cut -d' ' -f1)"
  grep -viE "$copyright" "$file" | tr -d '\r' | cat -s >"$work/$key.text"
  echo "- $name$(grep -iE "$copyright" "$file" | tr -d '\r' | sed 's/^\W*/: /' | tr -d '\n')" >>"$work/$key.names"
}

folder_of() { find "$registry" -maxdepth 2 -type d -name "$1" | sort -V | tail -1; }

add "the font Inter" "$(folder_of 'damascene-fonts-inter-*')/fonts/LICENSE-Inter.txt"
add "the font Hack" "$(folder_of 'epaint_default_fonts-*')/fonts/Hack-Regular.txt"
add "the font Noto Emoji, Copyright 2013 Google Inc." "$(folder_of 'epaint_default_fonts-*')/fonts/OFL.txt"
sdl="$(folder_of 'sdl2-sys-*')/SDL"
add "SDL" "$sdl/LICENSE.txt"
add "HIDAPI, in SDL" "$sdl/src/hidapi/LICENSE-bsd.txt"
add "yuv2rgb, in SDL" "$sdl/src/video/yuv2rgb/LICENSE"
sed -n '/^\* Copyright (C)/,/^\*\*\*/{/^\*\*\*/d;s/^\* \?//;p}' "$(find "$(folder_of 'lua-src-*')" -path '*5.4*' -name lua.h)" >"$work/lua"
add "Lua" "$work/lua"

targets=(--target x86_64-unknown-linux-gnu --target x86_64-pc-windows-gnu --target wasm32-unknown-emscripten)
cargo tree --locked "${targets[@]}" --edges normal,no-proc-macro --prefix none --format '{p} {l}' | sed 's/ (\*)//; /^$/d' | sort -u |
  while read -r name version licence; do
    [ "$name" != tilewright ] || continue
    files="$(find "$(folder_of "$name-${version#v}")" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' \) | sort)"
    # Where there is a choice, the MIT licence is the one taken.
    if grep -qi 'mit[^/]*$' <<<"$files"; then files="$(grep -iE '(mit|whatwg)[^/]*$' <<<"$files")"; fi
    if [ -z "$files" ]; then echo "- $name ($licence)" >>"$work/none"; continue; fi
    while read -r file; do add "$name" "$file"; done <<<"$files"
  done

{
  printf '# Notices\n\nTilewright contains these fonts and libraries, each under the licence below its list.\n'
  for names in "$work"/*.names; do
    printf '\n---\n\n%s\n\n~~~\n%s\n~~~\n' "$(cat "$names")" "$(cat "${names%.names}.text")"
  done
  printf '\n---\n\nThese name their licence, but ship no text of it:\n\n%s\n' "$(cat "$work/none")"
} >NOTICES.md

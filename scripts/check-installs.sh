#!/usr/bin/env bash
# Makes the .deb, the tarball and the Windows zip, unpacks each outside the checkout, and plays it.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/needs.sh
. scripts/needs.sh

need Xvfb xdotool wine unzip jq
mapfile -t packages < <(scripts/package.sh deb tar windows)
[ ${#packages[@]} -eq 3 ]
checkout="$PWD"
work="$(mktemp -d)"
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" TILEWRIGHT_HOME="$work/home"

dpkg-deb --extract "${packages[0]}" "$work/deb"
tar -xzf "${packages[1]}" -C "$work"
unzip -q "${packages[2]}" -d "$work"
cd "$work"
linux="$(echo "$work"/tilewright-*-linux-*/bin/tilewright)"
windows="$(echo "$work"/tilewright-*-windows-*)"

mkfifo display
Xvfb -displayfd 3 -screen 0 1280x1024x24 -nolisten tcp 3>display 2>/dev/null &
server=$!
trap 'wineserver -k 2>/dev/null || true; kill $server; rm -rf "$work"' EXIT
read -r number <display
export DISPLAY=":$number"

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

prepare_wine() {
  wine wineboot --init >/dev/null 2>&1
  local library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
  [ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" "$checkout/tests/wine/bcryptprimitives.c"
}

# Opens the window with the given command, makes four moves, and finds them in the save.
play() {
  local home="$work/home-$1" window
  TILEWRIGHT_HOME="$home" timeout 120 "${@:2}" --seed 7 2>"$work/messages" &
  local game=$!
  window="$(timeout 120 xdotool search --sync --onlyvisible --name Tilewright | head -1)"
  sleep 2
  xdotool windowfocus --sync "$window" mousemove --window "$window" 3 3 click 1 sleep 0.5 \
    key --delay 150 Down Right Up Left ctrl+q
  wait $game || fail "$1 ended with status $?: $(cat "$work/messages")"
  [ "$(jq -r '.segments[0].steps' "$home"/saves/*/[0-9]*.json)" = drul ] || fail "$1 did not save its moves"
  echo "ok: the $1 plays"
}

# Takes the arguments of a run.
expect_same_record() {
  "$linux" run "$@" --save linux.json >/dev/null 2>&1
  wine "$windows/tilewright.com" run "$@" --save windows.json >/dev/null 2>&1 </dev/null
  [ "$(jq -c .state linux.json)" = "$(jq -c .state windows.json)" ] || fail "Windows differs in: run $*"
}

check_records() {
  local code moves
  while IFS=$'\t' read -r code moves; do
    expect_same_record --code "$code" --moves "$moves"
  done < <(jq -r '[.code, .moves] | @tsv' "$checkout/tests/formats/every-mod.jsonl")
  expect_same_record --mod "$checkout/tests/mods/odd/maths.lua" --seed 1 --moves "5(lurd)"
  echo "ok: every bundled mod plays alike on Windows and Linux"
}

check_commands() {
  x86_64-w64-mingw32-objdump -p "$windows/tilewright.exe" >headers
  grep -q 'Windows GUI' headers || fail "a double click would open a console"
  grep -q 'ID: 0x00000e' headers || fail "the program has no icon"

  mkdir "my mods" "my mods/faulty"
  echo 'function mod.after_move() if mod.state.word == "a|b \"c\"" then error({}) end end' >"my mods/faulty/init.lua"
  printf '[[test]]\nname = "x"\nboard = "2 2/. ."\nstate = { word = %s }\nmoves = "l"\nexpect = { score = 4 }\n' \
    "'a|b \"c\"'" >"my mods/faulty/tests.toml"
  { wine "$windows/tilewright.com" mod check 'my mods\faulty' --json 2>/dev/null || true; } |
    jq -er '.checks[].reproduce // empty' >again.bat
  WINEPATH="$windows" wine cmd /c again.bat >said 2>&1 && fail "cmd did not pass on the status of a failure"
  grep -q 'error() was given a table' said || fail "the line to reproduce a failure gave: $(cat said)"
  echo "ok: the commands work in cmd"
}

play .deb "$work/deb/usr/bin/tilewright"
play tarball "$linux"
prepare_wine
play "Windows zip" wine "$windows/tilewright.exe"
check_records
check_commands

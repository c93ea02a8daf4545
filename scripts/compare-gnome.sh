#!/usr/bin/env bash
# Measures Tilewright and gnome-2048 side by side under Xvfb. See docs/performance.md.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/needs.sh
. scripts/needs.sh
PATH="$PATH:/usr/games"
need_build_tools
need Xvfb xdotool xev gnome-2048
cargo build --release --locked --quiet

readonly STARTS=31 ROUNDS=5 MOVES=12
work="$(mktemp -d)"
Xvfb -displayfd 3 -noreset -screen 0 1280x1024x24 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill "$server"; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=":$(cat "$work/display")"
export DISPLAY NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory DBUS_SESSION_BUS_ADDRESS=disabled:

# In microseconds, over all threads.
cpu_of() { cat /proc/"$1"/task/*/schedstat | awk '{ sum += $1 } END { printf "%d", sum / 1000 }'; }

# Polling for a window would take a core, and add its own delay to each start.
exec 4< <(stdbuf -oL xev -root -event substructure 2>/dev/null)

# Starts a game in a new home folder, and waits for its window. Sets `pid`, and `start_us`.
start() {
  local home began event=""
  home="$(mktemp -d -p "$work")"
  while read -r -t 0.3 -u 4 _; do :; done
  began="${EPOCHREALTIME/./}"
  HOME="$home" TILEWRIGHT_HOME="$home" "$1" >/dev/null 2>&1 &
  pid=$!
  until [ "$event" = MapNotify ]; do read -r -t 30 -u 4 event _; done
  start_us=$((${EPOCHREALTIME/./} - began))
}

stop() {
  kill "$pid"
  wait "$pid" || true
}

# Prints it in ms.
measure_start() {
  start "$1"
  sleep 0.3
  stop
  awk -v us="$start_us" 'BEGIN { print us / 1000 }'
}

# Prints resident MB, CPU ms for a move, and CPU ms in three idle seconds.
measure_play() {
  local window before moved idle keys=(Left Down Right Up)
  start "$1"
  window="$(xdotool search --sync --all --onlyvisible --pid "$pid" --name .)"
  xdotool windowsize "${window%%$'\n'*}" 600 750 windowfocus --sync "${window%%$'\n'*}"
  sleep 2
  before="$(cpu_of "$pid")"
  for ((move = 0; move < MOVES; move++)); do
    xdotool key "${keys[move % 4]}"
    sleep 1
  done
  moved="$(cpu_of "$pid")"
  sleep 3
  idle="$(cpu_of "$pid")"
  awk -v move=$(((moved - before) / MOVES)) -v rest=$((idle - moved)) \
    '/VmRSS/ { print $2 / 1024, move / 1000, rest / 1000 }' "/proc/$pid/status"
  stop
}

# Takes a measure of each game in turn, that many times.
compare() {
  for ((round = 0; round < $2; round++)); do
    "measure_$1" "${CARGO_TARGET_DIR:-target}/release/tilewright" >>"$work/$1.ours"
    "measure_$1" gnome-2048 >>"$work/$1.theirs"
  done
}

median() { cut -d' ' -f"$2" "$work/$1" | sort -g | awk '{ all[NR] = $1 } END { print all[int(NR / 2) + 1] }'; }

# Takes the row's name, the measure and its column.
row() {
  awk -v name="$1" -v a="$(median "$2.ours" "$3")" -v b="$(median "$2.theirs" "$3")" \
    'BEGIN { printf "%-28s %10.1f %10.1f %6s\n", name, a, b, (b > 1 ? sprintf("%.2f", a / b) : "") }'
}

compare start "$STARTS"
compare play "$ROUNDS"
printf '%-28s %10s %10s %6s\n' "" tilewright gnome-2048 ratio
row "start to first window, ms" start 1
row "resident memory, MB" play 1
row "CPU for a move, ms" play 2
row "CPU in 3 idle seconds, ms" play 3

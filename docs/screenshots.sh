#!/usr/bin/env bash
# Follows tutorial.md in the real window, on a display of its own, and saves its pictures in images/.
# `./run screenshots` calls it with the folder that holds `skerry`.
set -euo pipefail

docs=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
skerry=$(realpath "$1")/skerry
home=$(mktemp -d)
editor='' display=''
trap 'kill $editor $display 2>/dev/null; wait; rm -rf "$home"' EXIT

Xvfb -displayfd 3 -screen 0 1440x900x24 3>"$home/display" 2>/dev/null &
display=$!
until [[ -s $home/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$home/display")
export DISPLAY HOME=$home XDG_CONFIG_HOME=$home/config XDG_STATE_HOME=$home/state SDL_AUDIO_DRIVER=dummy

# The interface reads input once a frame, and a frame without a GPU is slow.
rest() { sleep "${1:-0.35}"; }
point() { xdotool mousemove "$1" "$2" && rest 0.2; }
key() { for each in "$@"; do xdotool key "$each" && rest; done; }
write() { xdotool type --delay 30 -- "$1" && rest && key Return; }
shot() { rest 1.5 && import -window root +dither -colors 255 -strip "$docs/images/$1.png"; }

# drag X Y [X Y]...: with one point, a click.
drag() {
  point "$1" "$2"
  xdotool mousedown 1 && rest 0.2
  for ((i = 3; i < $#; i += 2)); do point "${@:i:2}"; done
  xdotool mouseup 1 && rest
}

open_editor() {
  if [[ -n $editor ]]; then kill "$editor" && { wait "$editor" || true; }; fi
  rm -rf "$XDG_STATE_HOME"
  (cd "$home" && exec "$skerry" "$@") &
  editor=$!
  xdotool search --sync --name ' - Skerry' windowmove 0 0 windowfocus >/dev/null
  rest 2
}

open_editor
point 1280 900
shot editor

key ctrl+n Return
rest 1
key o
drag 440 340 600 440 720 580
drag 880 400 950 450 1030 520
drag 85 243
drag 520 400 580 440 660 510
drag 235 157
key b
for x in 480 690 960; do drag "$x" 440; done
drag 126 78
drag 85 157
drag 560 545
drag 235 157
drag 950 490
key F8
shot tutorial-problem

key F8
rest 1
drag 160 157
drag 731 466
key c
drag 210 44
drag 195 91
drag 590 365
drag 1226 78
drag 1266 292
shot tutorial-winnable

key F5
xdotool keydown Right && rest 0.4 && xdotool keyup Right
shot tutorial-play
key Escape

key ctrl+s
rest 2
write my-island
rest 1
"$skerry" check "$home/my-island"

open_editor "$docs/../resources/samples/lamp"
drag 1226 78
drag 1200 122
key v
drag 762 466
shot wires

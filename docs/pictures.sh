#!/usr/bin/env bash
# Redraws the pictures of the built-in bot in assets/ from freshly played games. It needs a 1600x1000 display:
#   xvfb-run -s '-screen 0 1600x1000x24' docs/pictures.sh
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
FATHOM_HOME=$(mktemp -d)
export FATHOM_HOME
trap 'rm -rf "$FATHOM_HOME"' EXIT
game=$FATHOM_HOME/lagoon.replay
small=$FATHOM_HOME/keyhole.replay
crowded=$FATHOM_HOME/shoal.replay

# Plays seeds until a queen is struck down after the given round, and prints her last round and her id.
play_until_a_queen_dies() {
  local map=$1 file=$2 earliest=$3 seed round queen
  for seed in $(seq 1 40); do
    read -r round queen < <(./fathom run "$map" builtin builtin --seed "$seed" -o "$file" 2>/dev/null |
      sed -nE 's/^round ([0-9]+): bot ([01]) .*head-to-head$/\1 \2/p' | tail -n 1) || continue
    if ((round >= earliest)); then
      echo "$round $queen"
      return
    fi
  done
  return 1
}

read -r round queen < <(play_until_a_queen_dies lagoon "$game" 60)
./fathom "$game" --round "$round" --dragon "$queen" --follow --tab safety --screenshot assets/safety.png
./fathom "$game" --round "$((round - 1))" --dragon "$queen" --follow --stage 'queen kernel' --screenshot assets/stepping.png
./fathom "$game" --round "$round" --dragon "$queen" --follow --tool death --screenshot assets/postmortem.png
./fathom "$game" --round 2 --dragon 2 --follow --tab moves --screenshot assets/moves.png
./fathom run shoal builtin:fast builtin:fast --seed 1 -o "$crowded" >/dev/null 2>&1
./fathom "$crowded" --round 200 --screenshot assets/crowded.png
eldest=$(./fathom find "$crowded" 'round == 320' --json | grep -o '"dragon":[0-9]*' | sed -n '1s/.*://p')
./fathom "$crowded" --round 320 --dragon "$eldest" --follow --tab sonar --screenshot assets/sonar.png

read -r round queen < <(play_until_a_queen_dies keyhole "$small" 25)
draw() {
  ./fathom render "$small" --round "$round" --dragon "$queen" --tile 26 --overlay "$2" -o "assets/overlay-$1.png"
}
for name in view beliefs difference marks; do draw "$name" "$name"; done
draw strikes strikes,all
draw layer 'layer:strict margin'
# The winning side has more of a team to show.
queen=$((1 - queen)) round=$((round - 1))
draw team team
draw roles label:role,targets

# The second of these needs the official toolkit.
./fathom init python "$FATHOM_HOME/mybot" >/dev/null
pictures=$PWD/assets
fathom=$PWD/fathom
cd "$FATHOM_HOME"
"$fathom" run lagoon mybot mybot --seed 3 --no-debug -o quiet.replay >/dev/null 2>&1
"$fathom" quiet.replay --bot mybot --round 14 --dragon 0 --tab moves --screenshot "$pictures/output.png"
"$fathom" run tidepool mybot mybot --seed 1 --sandbox -o judged.replay >/dev/null 2>&1
"$fathom" judged.replay --round 40 --tool cpu --screenshot "$pictures/cpu.png"

#!/bin/sh
# Plays a petit Chlem and then a grand Chlem, as a referee would, in a club of its own.
# Usage: sh examples/season/play.sh [FOLDER]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
out=${1:-$(mktemp -d)}
mkdir -p "$out"
out=$(cd "$out" && pwd)
if ! command -v arbitre >/dev/null; then
	(cd "$here/../.." && go build -o "$out/bin/" ./cmd/arbitre)
	PATH=$out/bin:$PATH
fi
export ARBITRE_DATA="$out/club"
unset ARBITRE_DATABASE_URL

for grade in petit grand; do
	arbitre tournament new $grade --game duel --format knockout --grade $grade \
		--season 2026 --seeding listed --entrants "$here/heroes.csv"
	while IFS=: read -r word orders; do
		case $word in
		"") ;;
		draw) arbitre tournament draw $grade >/dev/null ;;
		close) arbitre tournament close $grade ;;
		*) arbitre tournament orders $grade "$word" "$orders" >/dev/null ;;
		esac
	done <"$here/$grade.txt"
	arbitre tournament show $grade
	arbitre tournament report $grade >"$out/$grade-reports.txt"
	arbitre tournament export $grade --format json >"$out/$grade.json"
	arbitre verify "$out/$grade.json"
done
arbitre season show 2026
echo "$out"

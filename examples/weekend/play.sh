#!/bin/sh
# Plays a 40-player DBM weekend from sheets, in a new club under DIR (default: a temporary folder).
set -eu
entrants=$(cd "$(dirname "$0")" && pwd)/inscrits.csv
work=${1:-$(mktemp -d)}
mkdir -p "$work"
cd "$work"

tournament() { arbitre --data club tournament "$@"; }
slips() { tournament export weekend --what slips --format csv --lang en "$@"; }

# Stands in for the players: fills a blank sheet with invented results.
# Columns: round, table, name, opponent, lost, total, demoralised, routed, penalty, reason, absent.
fill() {
	awk -F, -v OFS=, 'NR > 1 {
		luck = ($1 * 7 + $2 * 11) % 20
		wins = (NR + int(luck / 2)) % 2
		share = wins ? 0.03 + luck / 80 : luck % 3 ? 0.55 : 0.30
		$5 = int($6 * share * 2) / 2
		$7 = wins ? 0 : luck % 3 ? 2 : luck % 2
		$8 = share > 0.5 ? "yes" : "no"
	} 1'
}

tournament new weekend --game battle --format swiss --rounds 4 --season 2026 --entrants "$entrants"
for round in 1 2 3 4; do
	tournament draw weekend
	slips | LC_ALL=C fill >"round-$round.csv"

	if [ "$round" = 3 ]; then
		# A slip of round 1 was misread: the first player of table 1 lost 4 elements more.
		slips --round 1 | LC_ALL=C awk -F, -v OFS=, 'NR == 2 { $5 += 4 } NR <= 3' >correction.csv
		tournament results weekend correction.csv --round 1
	fi
	tournament results weekend "round-$round.csv"
done

tournament show weekend
tournament export weekend --format xlsx -o standings.xlsx
tournament export weekend --format xlsx --what cross-table -o cross-table.xlsx
echo "The club and its sheets are in $PWD" >&2

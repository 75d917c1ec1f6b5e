// Arbitre referees a game club's duels, bouts and battles, and runs its
// tournaments and seasons. "arbitre --help" lists the commands.
package main

import (
	"os"

	"github.com/arbitre-club/arbitre/internal/cli"
)

func main() { os.Exit(cli.Main()) }

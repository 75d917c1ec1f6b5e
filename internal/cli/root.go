package cli

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/locale"
)

// A topCommand is a command under the root, not yet built.
type topCommand struct {
	name  string
	build func() *cobra.Command
}

func (a *app) topCommands() []topCommand {
	return []topCommand{
		{"serve", a.serveCommand},
		{"publish", a.publishCommand},
		{"tournament", a.tournamentCommand},
		{"season", a.seasonCommand},
		{"player", a.playerCommand},
		{"challenge", a.challengeCommand},
		{"ladder", a.ladderCommand},
		{"rating", a.ratingCommand},
		{"club", a.settingsCommand},
		{"verify", a.verifyCommand},
		{"mail", a.mailCommand},
		{"tick", a.tickCommand},
		{"duel", a.duelCommand},
		{"bout", a.boutCommand},
		{"fighter", a.fighterCommand},
		{"battle", a.battleCommand},
		{"score", a.scoreCommand},
		{"rulebook", a.rulebookCommand},
		{"pair", a.pairCommand},
		{"organiser", a.organiserCommand},
		{"token", a.tokenCommand},
		{"webhook", a.webhookCommand},
		{"discord", a.discordCommand},
		{"example", a.exampleCommand},
		{"backup", a.backupCommand},
		{"restore", a.restoreCommand},
		{"doctor", a.doctorCommand},
		{"version", a.versionCommand},
		{"completion", a.completionCommand},
	}
}

// rootCommand returns the tree of commands. If the command line starts with
// one, it builds that branch alone, so that no command pays for the others' help.
func (a *app) rootCommand(args ...string) *cobra.Command {
	root, top := &cobra.Command{Use: "arbitre", Short: a.p.T("cli.root_short"), Example: a.p.T("cli.root_example")}, a.topCommands()
	if i := slices.IndexFunc(top, func(c topCommand) bool { return len(args) > 0 && c.name == args[0] }); i >= 0 {
		top = top[i : i+1]
	}
	for _, c := range top {
		root.AddCommand(c.build())
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)

	flags := root.PersistentFlags()
	flags.StringVar(&a.data, "data", os.Getenv("ARBITRE_DATA"), a.p.T("cli.flag_data"))
	_ = root.MarkPersistentFlagDirname("data")
	flags.Var(new(languageFlag), "lang", a.p.T("cli.flag_lang"))
	completeFlag(root, "lang", locale.Languages())

	a.localiseHelp(root)
	a.localiseErrors(root)
	return root
}

package cli

import (
	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/games"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/record"
	"github.com/arbitre-club/arbitre/internal/textfile"
)

func (a *app) verifyCommand() *cobra.Command {
	cmd := a.command("verify", fileArg)
	fingerprint := cmd.Flags().String("fingerprint", "", a.p.T("option.fingerprint"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := a.openFile(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		defer file.Close()
		v, err := record.Verify(games.All(nil), textfile.NewReader(file))
		if err != nil {
			return err
		}
		vouched := locale.M("cli_club.unvouched")
		if cmd.Flags().Changed("fingerprint") {
			entries, err := v.Vouched(*fingerprint)
			if err != nil {
				return err
			}
			if vouched = locale.M("cli_club.vouched"); entries < v.Tournament.Last().Seq {
				vouched = locale.M("cli_club.vouched_part", locale.Int("entry", entries))
			}
		}
		a.print(locale.M("cli_club.verified", locale.Text("title", v.Title), locale.Int("entries", v.Tournament.Last().Seq), locale.Int("matches", len(v.Matches))))
		a.print(locale.M("cli_club.fingerprint", locale.Text("value", v.Fingerprint.String())))
		a.print(locale.M("cli_club.names_digest", locale.Text("value", v.NamesDigest.String())))
		a.print(vouched)
		return nil
	}
	return cmd
}

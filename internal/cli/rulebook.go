package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/rulebooks"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/rulebook"
)

func (a *app) rulebookCommand() *cobra.Command {
	return a.group("rulebook",
		a.rulebookListCommand(), a.rulebookShowCommand(), a.rulebookExportCommand(),
		a.rulebookSaveCommand(), a.rulebookAdoptCommand(), a.rulebookDeleteCommand())
}

var (
	savedRulebookArg = argument{name: "id", suggest: func(ctx context.Context, c *club.Club, _ []string) ([]string, error) {
		list, err := rulebooks.List(ctx, c)
		return mapped(list, func(s rulebooks.Saved) string { return s.ID + "\t" + s.Title() }), err
	}}
	anyRulebookArg = argument{name: "rulebook", file: true}
)

// rulebookNamed returns the game under the rulebook that a FILE or an ID names.
func (a *app) rulebookNamed(ctx context.Context, typed string) (rulebook.Game, error) {
	choice, err := a.readRulebook(ctx, typed)
	if err == nil {
		choice, err = a.chosenRulebook(ctx, choice)
	}
	if err != nil {
		return nil, err
	}
	return rulebook.Read(games.All(nil), choice)
}

type rulebookJSON struct {
	jsonapi.Rulebook
	Saved bool `json:"saved"` // or else it comes with Arbitre
}

func (a *app) rulebookListCommand() *cobra.Command {
	return a.outputCommand("rulebook_list", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		saved, err := rulebooks.List(ctx, c)
		if err != nil {
			return err
		}
		starters, err := rulebooks.Starters(c, a.p)
		if err != nil {
			return err
		}
		table, rows := document.Table{Columns: a.columns("id", "game", "title", "note")}, []rulebookJSON{}
		for i, s := range append(saved, starters...) {
			row := rulebookJSON{Rulebook: jsonapi.RulebookOf(s), Saved: i < len(saved)}
			var note string
			if row.Adopted {
				note = a.p.T("rulebook_page.adopted")
			} else if !row.Saved {
				note = a.p.T("rulebook_cli.starter")
			}
			rows, table.Rows = append(rows, row), append(table.Rows, []string{row.ID, row.Game, row.Title, note})
		}
		return out.write(document.Of(table), rows)
	})
}

// rulebookReader returns a command that reads a rulebook, and needs no club for a file or a starter.
func (a *app) rulebookReader(key string, run func(rulebook.Game) error) *cobra.Command {
	cmd := a.command(key, anyRulebookArg)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := a.rulebookNamed(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		return run(g)
	}
	return cmd
}

func (a *app) rulebookShowCommand() *cobra.Command {
	format := document.Text
	cmd := a.rulebookReader("rulebook_show", func(g rulebook.Game) error {
		doc := g.Explain(a.p)
		if len(g.Trial()) == 0 {
			doc.Add(document.Heading(a.p.T("rulebook_page.preview")))
			doc.Add(g.Preview(a.p, nil).Blocks...)
		}
		return (&output{app: a, format: format}).write(doc, nil)
	})
	choiceFlag(cmd, &format, "format", a.p.T("cli.flag_format"), document.Text, document.Markdown, document.BBCode)
	return cmd
}

func (a *app) rulebookExportCommand() *cobra.Command {
	return a.rulebookReader("rulebook_export", func(g rulebook.Game) error {
		_, err := io.WriteString(a.stdout, string(g.Info().Rulebook))
		return err
	})
}

func (a *app) rulebookSaveCommand() *cobra.Command {
	var replace bool
	cmd := a.clubCommand("rulebook_save", func(ctx context.Context, c *club.Club, args []string) error {
		choice, err := a.readRulebook(ctx, args[1])
		if err != nil {
			return err
		}
		g, err := rulebooks.Chosen(ctx, c, choice)
		if err != nil {
			return err
		}
		saved := rulebooks.Saved{ID: args[0], Game: g}
		var warnings []locale.Message
		if replace {
			warnings, err = rulebooks.Replace(ctx, c, referee, saved.ID, g)
		} else {
			saved, err = rulebooks.Add(ctx, c, referee, saved.ID, g)
		}
		if err == nil {
			a.print(locale.M("rulebook_page.saved", locale.Text("title", saved.Title())))
			a.sayAll(warnings)
		}
		return err
	}, savedRulebookArg, anyRulebookArg)
	cmd.Flags().BoolVar(&replace, "replace", false, a.p.T("rulebook_cli.flag_replace"))
	return cmd
}

func (a *app) rulebookAdoptCommand() *cobra.Command {
	var undo bool
	cmd := a.clubCommand("rulebook_adopt", func(ctx context.Context, c *club.Club, args []string) error {
		done, warnings, err := rulebooks.Adopt(ctx, c, referee, args[0], !undo)
		if err == nil {
			a.print(done)
			a.sayAll(warnings)
		}
		return err
	}, savedRulebookArg)
	cmd.Flags().BoolVar(&undo, "undo", false, a.p.T("rulebook_cli.flag_undo"))
	return cmd
}

func (a *app) rulebookDeleteCommand() *cobra.Command {
	return a.clubCommand("rulebook_delete", func(ctx context.Context, c *club.Club, args []string) error {
		said, err := rulebooks.Delete(ctx, c, referee, args[0])
		a.sayAll(said)
		return err
	}, savedRulebookArg)
}

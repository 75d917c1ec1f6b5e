package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

var columnArg = argument{name: "column", suggest: func(ctx context.Context, c *club.Club, before []string) ([]string, error) {
	t, err := c.Tournament(ctx, before[0])
	if err != nil {
		return nil, err
	}
	return mapped(t.Columns(), func(c column.Column) string { return c.Name }), nil
}}

func (a *app) tournamentColumnCommand() *cobra.Command {
	return a.group("tournament_column", a.columnSetCommand(), a.columnRemoveCommand())
}

func (a *app) columnSetCommand() *cobra.Command {
	var cmd *cobra.Command
	typed := column.Column{Kind: column.Text}
	cmd = a.onTournament("tournament_column_set", func(ctx context.Context, c *club.Club, t club.Tournament, rest []string) error {
		saved, err := t.Columns().WithUsual().Find(rest[0])
		if err != nil {
			saved = column.Column{Name: rest[0], Kind: column.Text}
		}
		ifGiven(cmd, "choice", &saved.Kind, column.Choice)
		ifGiven(cmd, "kind", &saved.Kind, typed.Kind)
		ifGiven(cmd, "choice", &saved.Choices, typed.Choices)
		ifGiven(cmd, "public", &saved.Public, typed.Public)
		ifGiven(cmd, "asked", &saved.Asked, typed.Asked)
		return a.done(registration.SaveColumn(ctx, c, referee, t.ID, saved), saved.TellSaved())
	}, columnArg)
	choiceFlag(cmd, &typed.Kind, "kind", a.p.T("option.column_kind"), column.Kinds()...)
	cmd.Flags().StringArrayVar(&typed.Choices, "choice", nil, a.p.T("option.column_choice"))
	cmd.Flags().BoolVar(&typed.Public, "public", false, a.p.T("option.column_public"))
	cmd.Flags().BoolVar(&typed.Asked, "asked", false, a.p.T("option.column_asked"))
	return cmd
}

func (a *app) columnRemoveCommand() *cobra.Command {
	var confirmed bool
	cmd := a.clubCommand("tournament_column_remove", func(ctx context.Context, c *club.Club, args []string) error {
		return a.done(registration.RemoveColumn(ctx, c, referee, args[0], args[1], confirmed), locale.M("columns.removed"))
	}, tournamentArg, columnArg)
	a.yesFlag(cmd, &confirmed, "option.go_ahead")
	return cmd
}

func (a *app) tournamentRegisterCommand() *cobra.Command {
	return a.onTournament("tournament_register", func(ctx context.Context, c *club.Club, t club.Tournament, _ []string) error {
		register, err := registration.RegisterOf(ctx, c, referee, t)
		if err != nil {
			return err
		}
		doc := document.Document{Title: t.Title}
		doc.Add(a.registerTable(t, register))
		for _, total := range register.Totals(a.p) {
			doc.Add(document.Paragraph{Text: a.p.T("common.labelled", locale.Sub("label", total.Label), locale.Text("text", total.Text))})
		}
		return a.printDocument(doc)
	})
}

func (a *app) registerTable(t club.Tournament, register registration.Register) document.Table {
	table := document.Table{Columns: a.columns("name")}
	for _, c := range register.Columns {
		table.Columns = append(table.Columns, document.Column{Title: a.p.Say(c.Label()), Numeric: c.Kind == column.Amount})
	}
	table.Columns = append(table.Columns, a.columns("note")...)
	table.Rows = mapped(register.Lines, func(line registration.Line) []string {
		var notes []string
		if line.Withdrawn {
			notes = append(notes, a.p.T("cli_club.withdrawn"))
		}
		if line.Unpaid {
			notes = append(notes, a.p.Say(line.TellOwed(a.p)))
		}
		if t.AsksForLists() {
			notes = append(notes, a.p.Say(line.List.Status()))
		}
		cells := mapped(register.Columns, func(c column.Column) string { return c.Show(a.p, line.Cells[c.Name]) })
		return append(append([]string{line.Name}, cells...), strings.Join(notes, " · "))
	})
	return table
}

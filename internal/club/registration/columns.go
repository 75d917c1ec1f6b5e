package registration

import (
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
)

// SaveColumn adds a column, or replaces the one of that name. It refuses a
// change under which a cell already filled in could not be read.
func SaveColumn(ctx context.Context, c *club.Club, by club.Actor, id string, typed column.Column) error {
	_, err := club.RefereeAction(ctx, c, by, id, func(act *club.Action) error {
		saved, err := typed.Checked()
		if err != nil {
			return err
		}
		r := act.Registration()
		switch i := r.Columns.Index(saved.Name); {
		case i >= 0:
			saved.Name, r.Columns = r.Columns[i].Name, slices.Clone(r.Columns)
			r.Columns[i] = saved
		case spreadsheet.IsHeading(saved.Name, ownColumns(act.Tournament())):
			return refusal.Conflict("columns.taken", locale.Sub("column", saved.Label())).In("name")
		case len(r.Columns) >= column.Max:
			return refusal.TooLarge("columns.too_many", locale.Int("max", column.Max))
		default:
			r.Columns = append(slices.Clip(r.Columns), saved)
		}
		if !saved.Public && act.Edit.Settings.Separates(saved.Name) {
			return refusal.Conflict("columns.separates", locale.Sub("column", saved.Label()))
		}
		if err := rewriteCells(act, saved.Name, saved.Read); err != nil {
			return err
		}
		return act.SaveRegistration(r)
	})
	return err
}

// ownColumns are those that every sheet of entrants may have.
func ownColumns(t club.Tournament) (columns []spreadsheet.Column) {
	for _, key := range []string{"name", "email", column.Club, "language", "members"} {
		columns = append(columns, spreadsheet.Column{Key: key, Label: locale.M("column." + key)})
	}
	for _, f := range t.Game.Info().Sheet {
		columns = append(columns, spreadsheet.Column{Key: f.Name, Label: f.Label()})
	}
	return columns
}

// RemoveColumn drops a column with its cells. If any is filled in, it must be confirmed.
func RemoveColumn(ctx context.Context, c *club.Club, by club.Actor, id, name string, confirmed bool) error {
	_, err := club.RefereeAction(ctx, c, by, id, func(act *club.Action) error {
		r := act.Registration()
		gone, err := r.Columns.Find(name)
		if err != nil {
			return err
		}
		if act.Edit.Settings.Separates(gone.Name) {
			return refusal.Conflict("columns.separates", locale.Sub("column", gone.Label()))
		}
		lost := 0
		if err := rewriteCells(act, gone.Name, func(string) (string, error) { lost++; return "", nil }); err != nil {
			return err
		}
		if lost > 0 && !confirmed {
			return refusal.Unconfirmed("columns.would_lose", locale.Sub("column", gone.Label()), locale.Count(lost))
		}
		r.Columns = r.Columns.Where(func(c column.Column) bool { return c.Name != gone.Name })
		return act.SaveRegistration(r)
	})
	return err
}

// rewriteCells passes each filled cell of a column through a function, those of waiting sign-ups included.
func rewriteCells(act *club.Action, name string, rewrite func(string) (string, error)) error {
	tx, t := act.Txn.Store, act.Tournament()
	update := func(who string, cells column.Cells, save func() error) (err error) {
		if cells[name] == "" {
			return nil
		}
		if cells[name], err = rewrite(cells[name]); err != nil {
			return refusal.Conflict("columns.misfit", locale.Text("name", who)).With(refusal.Reason(err))
		}
		if cells[name] == "" {
			delete(cells, name)
		}
		return save()
	}
	byPlayer, err := tx.Cells(t.JournalID())
	if err != nil {
		return err
	}
	for number, who := range t.Labels.Names {
		player := t.PlayerOf(number)
		if err := update(who, byPlayer[player], func() error { return tx.SaveCells(t.JournalID(), player, byPlayer[player]) }); err != nil {
			return err
		}
	}
	waiting, err := tx.KeptApplications(t.JournalID())
	for i := 0; err == nil && i < len(waiting); i++ {
		err = update(waiting[i].Name, waiting[i].Cells, func() error { return tx.SaveApplication(waiting[i]) })
	}
	return err
}

// MarkPaid notes that an entrant has paid all that is now due from them.
func MarkPaid(ctx context.Context, c *club.Club, by club.Actor, id string, entrant int) error {
	_, err := club.RefereeAction(ctx, c, by, id, func(act *club.Action) error {
		line, err := readLine(act.Txn, by, act.Tournament(), entrant)
		if err != nil || !line.Unpaid {
			return err
		}
		if line.Due == 0 {
			return act.FillCells(entrant, column.Cells{column.Paid: column.Yes})
		}
		return act.FillCells(entrant, column.Cells{column.Paid: line.Due.String()})
	})
	return err
}

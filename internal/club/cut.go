package club

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/pools"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// A qualification gathers the entrants of a final from finished tournaments.
type qualification struct {
	game    string
	top     int
	sources int
	picks   []string // the names that the referee prefers where a cut falls within a shared rank

	groups  [][]Entry // of each ranking that was cut, best first
	cuts    []store.Cut
	taken   []Tournament
	notices []locale.Message
}

// take adds the best of a tournament. A lot that this needs is recorded in that tournament.
func (q *qualification) take(txn *Txn, id string) error {
	change, err := txn.RunAction(id, func(act *Action) error {
		t := act.Tournament()
		if t.State() != tournament.Over {
			return refusal.Conflict("club.not_finished", locale.Text("title", t.Title)).In("from")
		}
		cuts, most := t.Cuts(terms.MaxEntrants), terms.MaxEntrants
		for _, whole := range cuts {
			most = min(most, whole.Top)
		}
		if q.top == 0 {
			return refusal.Invalid("club.no_top", locale.Int("max", most)).In("top")
		}
		if q.top < 1 || q.top > most || q.top*max(q.sources, len(cuts)) < 2 {
			return refusal.Invalid("club.bad_top", locale.Int("top", q.top), locale.Int("max", most)).In("top")
		}
		if slices.ContainsFunc(q.cuts, func(c store.Cut) bool { return c.SourceID == t.JournalID() }) {
			return refusal.Invalid("pools.source_twice", locale.Text("title", t.Title)).In("from")
		}
		for _, cut := range t.Cuts(q.top) {
			through, err := q.settle(act, cut)
			if err != nil {
				return err
			}
			var group []Entry
			for _, entrant := range through {
				profile := t.Profile(entrant)
				entry := Entry{Name: t.Name(entrant), Club: profile.Club, Members: profile.Members, Cells: column.Cells{}}
				for _, c := range column.Usual().Where(func(c column.Column) bool { return c.Public }) {
					entry.Cells[c.Name] = t.Labels.Cells[entrant][c.Name]
				}
				if t.Settings.Game == q.game {
					entry.Sheet = profile.Sheet
				}
				group = append(group, entry)
			}
			q.groups = append(q.groups, group)
		}
		return nil
	})
	if err == nil {
		source := change.Tournament
		q.taken = append(q.taken, source)
		q.cuts = append(q.cuts, store.Cut{SourceID: source.loaded.journal.ID, Basis: source.Basis(), Top: q.top})
	}
	return err
}

// entries returns those who qualified, in the order of seeds that has each group's players meet as late as possible.
func (q *qualification) entries() (entries []Entry, err error) {
	if len(q.groups)*q.top > terms.MaxEntrants {
		return nil, refusal.TooLarge("tournament.full", locale.Count(terms.MaxEntrants))
	}
	for seed, group := range pools.Spread(len(q.groups), q.top) {
		entries = append(entries, q.groups[group][seed/len(q.groups)])
	}
	return entries, nil
}

// settle returns those who make a cut, and says how a tie was settled.
func (q *qualification) settle(act *Action, cut tournament.Cut) (through []int, err error) {
	for _, row := range cut.Through {
		through = append(through, row.Entrant)
	}
	if len(cut.Tied) == 0 {
		return through, nil
	}
	var tied, picks []int
	for _, row := range cut.Tied {
		tied = append(tied, row.Entrant)
		same := func(pick string) bool { return names.Same(pick, act.Name(row.Entrant)) }
		if slices.ContainsFunc(q.picks, same) {
			picks, q.picks = append(picks, row.Entrant), slices.DeleteFunc(slices.Clone(q.picks), same)
		}
	}
	picked, drawn, err := act.Edit.Settle(cut, picks)
	if err != nil {
		return nil, err
	}
	labels := act.roster.Labels
	tie := locale.M("cut.tied", labels.List(tied), locale.Int("rank", cut.Tied[0].Rank), locale.Count(cut.Places()))
	q.notices = append(q.notices, tie)
	if len(picked) > 0 {
		q.notices = append(q.notices, locale.M("cut.picked", labels.List(picked)))
	}
	if len(drawn) > 0 {
		q.notices = append(q.notices, locale.M("cut.drawn", labels.List(drawn)))
		_, err = act.Txn.Losing(tie, locale.M("cut.will_draw"))
	}
	return slices.Concat(through, picked, drawn), err
}

// record notes what the final rests on, once every source has been taken.
func (q *qualification) record(final *Action) error {
	if q.sources == 0 && q.top != 0 {
		return refusal.Invalid("club.top_alone").In("from")
	}
	if len(q.picks) > 0 {
		return refusal.Invalid("cut.not_tied", locale.Excerpt("name", q.picks[0])).In("pick")
	}
	for _, cut := range q.cuts {
		cut.JournalID = final.journal.ID
		if err := final.Txn.Store.AddCut(cut); err != nil {
			return err
		}
	}
	final.Warn(q.notices...)
	for _, source := range q.taken {
		title := locale.Text("title", source.Title)
		if source.Settings.Game == q.game && source.Settings.Rulebook != final.Edit.Settings.Rulebook {
			final.Warn(locale.M("pools.other_rulebook", title))
		}
		if source.Pools() > 0 && source.Season != "" && source.Season == final.summary.Season {
			final.Warn(locale.M("pools.counted_twice", title))
		}
	}
	return nil
}

// Flags says what a tournament rests on that has changed since: a frozen budget, or the ranking that it was drawn from.
// It also says if its season cannot price its results.
func (c *Club) Flags(ctx context.Context, t Tournament) ([]locale.Message, error) {
	budgets, err := c.BudgetFlags(ctx, t)
	if err != nil {
		return nil, err
	}
	return Query(ctx, c, func(txn *Txn) ([]locale.Message, error) {
		cuts, errCuts := txn.cutFlags(t.JournalID())
		unpriced, err := txn.unpriced(t.Summary())
		return slices.Concat(budgets, cuts, unpriced), cmp.Or(errCuts, err)
	})
}

// cutFlags flags the cuts of which a tournament is the final or the source.
func (txn *Txn) cutFlags(journalID int) (flags []locale.Message, err error) {
	cuts, err := txn.Store.Cuts(journalID)
	for _, cut := range cuts {
		final, err := txn.Tournament(cut.Final)
		if err != nil {
			return nil, err
		}
		source, err := txn.Tournament(cut.Source)
		if err != nil {
			return nil, err
		}
		drift, err := source.SinceCut(cut.Basis, cut.Top)
		if err != nil {
			return nil, err
		}
		if len(drift.Out)+len(drift.In)+len(drift.Moved) > 0 {
			drift.In = append(drift.In, passedOver(final, source, cut.Top, drift.In)...)
		}
		for _, change := range cutChanges(final, source, drift) {
			flags = append(flags, locale.M("cut.flag", locale.Text("final", final.Title), locale.Text("source", source.Title), locale.Sub("change", change)))
		}
	}
	return flags, err
}

// passedOver returns those, other than the known, whose rank now takes them through but whom the final never took:
// they lost a tie at the cut that no longer stands.
func passedOver(final, source Tournament, top int, known []int) (entrants []int) {
	for _, cut := range source.Cuts(top) {
		for _, row := range cut.Through {
			if _, err := final.Find(source.Name(row.Entrant)); err != nil && !slices.Contains(known, row.Entrant) {
				entrants = append(entrants, row.Entrant)
			}
		}
	}
	return entrants
}

// cutChanges words a drift, but for what the referee has already put right in the final.
func cutChanges(final, source Tournament, drift tournament.Drift) (changes []locale.Message) {
	switch {
	case final.Cancelled != nil:
		return nil
	case source.State() != tournament.Over:
		return []locale.Message{locale.M("cut.reopened")}
	case len(drift.Moved) > 0 && len(drift.Out)+len(drift.In) == 0:
		return []locale.Message{locale.M("cut.moved", source.Labels.List(drift.Moved))}
	}
	inFinal := func(entrant int) bool { return final.Holds(source.Name(entrant)) }
	if out := slices.DeleteFunc(drift.Out, func(entrant int) bool { return !inFinal(entrant) }); len(out) > 0 {
		changes = append(changes, locale.M("cut.out", source.Labels.List(out), locale.Count(len(out))))
	}
	if in := slices.DeleteFunc(drift.In, inFinal); len(in) > 0 {
		changes = append(changes, locale.M("cut.in", source.Labels.List(in), locale.Count(len(in))))
	}
	return changes
}

// noticeFinals tells whoever changes a finished tournament what that does to the finals drawn from it.
func (act *Action) noticeFinals(before *tournament.Tournament) error {
	if before == nil || !before.Finished() || len(act.Edit.Added()) == 0 {
		return nil
	}
	flags, err := act.Txn.cutFlags(act.journal.ID)
	act.notices = append(act.notices, flags...)
	return err
}

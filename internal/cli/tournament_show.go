package cli

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/record"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
)

func (a *app) tournamentListCommand() *cobra.Command {
	var filter club.Filter
	cmd := a.outputCommand("tournament_list", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		list, err := c.Tournaments(ctx, filter, club.Page{})
		if err != nil {
			return err
		}
		table := document.Table{Columns: a.columns("id", "title", "game", "format", "season", "#entrants", "state")}
		table.Rows = mapped(list, func(t club.Summary) []string {
			return []string{t.ID, t.Title, a.p.Say(t.GameName()), a.p.Say(t.Format.Name()), t.Season, strconv.Itoa(t.Entrants), a.p.Say(t.State.Name())}
		})
		return out.write(document.Of(table), mapped(list, jsonapi.ListingOf))
	})
	cmd.Flags().StringVar(&filter.Season, "season", "", a.p.T("option.only_season"))
	return cmd
}

func (a *app) tournamentShowCommand() *cobra.Command {
	type shown struct {
		ID          string `json:"id"`
		Title       string `json:"title"`
		Fingerprint string `json:"fingerprint"`
		record.State
		Teams []jsonapi.Team `json:"teams,omitempty"`
	}
	var out *output
	var round int
	var why bool
	var by string
	cmd := a.onTournament("tournament_show", func(ctx context.Context, c *club.Club, t club.Tournament, _ []string) error {
		flags, err := c.Flags(ctx, t)
		if err != nil {
			return err
		}
		if t.Held() {
			flags = append(flags, locale.M("undo.held"), locale.M("undo.how_to_resume", locale.Text("id", t.ID)))
		}
		held, err := c.DeadlinesHeld(ctx, t)
		if err != nil {
			return err
		}
		a.sayAll(append(flags, held...))
		if out.wantsJSON() {
			return a.writeJSON(shown{t.ID, t.Title, t.Fingerprint().String(), record.StateOf(t.Tournament, t.Labels), jsonapi.TeamsOf(t)})
		}
		prices, err := seasons.PricesOf(ctx, c, t.Summary())
		if err != nil {
			return err
		}
		if by != "" {
			doc, err := a.groupsDocument(t, prices, by)
			if err != nil {
				return err
			}
			return out.write(doc, nil)
		}
		return out.write(a.tournamentDocument(t, prices, round, why), nil)
	})
	out = a.outputFlags(cmd)
	cmd.Flags().IntVar(&round, "round", 0, a.p.T("option.show_round"))
	cmd.Flags().StringVar(&by, "by", "", a.p.T("option.standings_by"))
	cmd.MarkFlagsMutuallyExclusive("by", "json")
	cmd.Flags().BoolVar(&why, "why", false, a.p.T("option.why"))
	return cmd
}

func (a *app) tournamentDocument(t club.Tournament, prices seasons.Prices, round int, why bool) document.Document {
	doc := document.Document{Title: t.Title}
	facts := []string{a.p.Say(t.Game.Info().Name()), a.p.Say(t.Settings.Format.Name())}
	if t.Season != "" {
		if grade := t.GradeName(); !grade.IsZero() {
			facts = append(facts, a.p.Say(grade))
		}
		facts = append(facts, t.SeasonTitle)
	}
	doc.Add(document.Paragraph{Text: strings.Join(append(facts, a.p.Say(t.State().Name())), " · ")})
	matches := t.MatchesIn(cmp.Or(round, t.Round()))
	if t.Traits().Bracket && t.Started() && round == 0 {
		doc.Add(bracketBlocks(t, a.p)...)
		matches = t.Matches()
	}
	doc.Add(a.matchTables(t, matches)...)
	if why {
		doc.Add(document.List(mapped(matches, func(m *tournament.Match) string {
			return a.p.Say(t.MatchTitle(m, t.Labels)) + ". " + strings.Join(mapped(t.Explain(m), a.p.Say), " ")
		})))
	}
	doc.Add(a.standingsBlocks(t, prices)...)
	doc.Add(document.Paragraph{Text: a.p.T("cli_club.fingerprint", locale.Text("value", t.Fingerprint().String()))})
	return doc
}

// matchTables lists matches under the names of their rounds.
func (a *app) matchTables(t club.Tournament, matches []*tournament.Match) (blocks []document.Block) {
	order := tournament.CompareSections
	matches = slices.SortedStableFunc(slices.Values(matches), order)
	tables := t.Game.Info().Tables
	for len(matches) > 0 {
		first := matches[0]
		table := document.Table{Columns: a.columns("#match", "side_a", "side_b", "score", "result")}
		if tables {
			table.Columns = slices.Insert(table.Columns, 1, a.columns("#table")...)
		}
		for ; len(matches) > 0 && order(first, matches[0]) == 0; matches = matches[1:] {
			m := matches[0]
			row := []string{strconv.Itoa(m.ID), t.Name(m.Sides[0]), t.Name(m.Sides[1]), "", a.matchState(t, m)}
			if !m.Unopposed() && (m.Outcome == nil || m.Outcome.How != facts.ByAward) {
				row[3] = a.p.Digits(m.Play().Progress().Score)
			}
			if tables {
				row = slices.Insert(row, 1, blankIfZero(m.Table))
			}
			table.Rows = append(table.Rows, row)
		}
		blocks = append(blocks, document.Heading(a.p.Say(story.SectionName(t.Tournament, first))), table)
	}
	return blocks
}

func blankIfZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (a *app) matchState(t club.Tournament, m *tournament.Match) string {
	state := a.p.Say(m.Summary(t.Labels))
	if !m.Open() || t.Game.Info().Tables {
		return state
	}
	switch awaited := m.Play().Progress().Awaited; {
	case awaited[0] != awaited[1]:
		state += " " + a.p.T("cli_club.awaited", locale.Text("name", t.Name(m.Sides[slices.Index(awaited[:], true)])))
	case awaited[0]:
		state += " " + a.p.T("cli_club.both_awaited")
	}
	if !m.Deadline.IsZero() {
		state += " " + a.p.T("cli_club.due", locale.Text("stamp", a.p.Stamp(m.Deadline)))
	}
	return state
}

package store

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/drafts"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// A Summary is a tournament's row in a list.
type Summary struct {
	JournalID   int
	ID, Title   string
	SeasonID    int // the season's journal, or 0
	Season      string
	SeasonTitle string

	// The club's revisions at the first draw, and when it first gave budget or ended; 0 until then.
	StartedRevision, SettledRevision int64

	Game         string
	Variant      string // see [game.Info]
	Format       terms.Format
	Grade        terms.Grade
	State        tournament.State
	Auto         bool
	Entrants     int
	Round        int
	OpenMatches  int
	NextDeadline time.Time
	UpdatedAt    time.Time
}

// GameName returns the name of the tournament's game.
func (s Summary) GameName() locale.Message { return game.VariantName(s.Game, s.Variant) }

const (
	summaryFields = `t.journal_id, j.slug, j.title, COALESCE(t.season_id, 0), COALESCE(s.slug, ''), COALESCE(s.title, ''),
		t.started_revision, t.settled_revision, t.game, t.variant, t.format, t.grade, t.state, t.auto, t.entrants, t.round,
		t.open_matches, t.next_deadline, t.updated_at`
	summaryJoins    = ` JOIN journals j ON j.id = t.journal_id LEFT JOIN journals s ON s.id = t.season_id `
	selectSummaries = `SELECT ` + summaryFields + ` FROM tournaments t` + summaryJoins
)

func summaryColumns(s *Summary) []any {
	return []any{
		&s.JournalID, &s.ID, &s.Title, &s.SeasonID, &s.Season, &s.SeasonTitle, &s.StartedRevision, &s.SettledRevision,
		&s.Game, &s.Variant, &s.Format, &s.Grade, &s.State, &s.Auto, &s.Entrants, &s.Round, &s.OpenMatches, instant{&s.NextDeadline}, instant{&s.UpdatedAt},
	}
}

// Summary returns the row of the tournament with that journal.
func (t *Tx) Summary(journalID int) (Summary, error) {
	return one(t, summaryColumns, selectSummaries+`WHERE t.journal_id = $1`, journalID)
}

// A Heading is a tournament's row with its journal's: all that need be read of one that is in memory.
type Heading struct {
	Tournament Summary
	Journal    Journal
}

const headingFields = summaryFields + `, ` + journalFields

func headingColumns(h *Heading) []any {
	return append(summaryColumns(&h.Tournament), journalColumns(&h.Journal)...)
}

// Heading returns that of the tournament whose slug has that key.
func (t *Tx) Heading(key string) (Heading, error) {
	return one(t, headingColumns, `SELECT `+headingFields+` FROM tournaments t`+summaryJoins+`WHERE j.kind = $1 AND j.slug_key = $2`, string(OfTournament), key)
}

// A Filter picks tournaments. Its zero value picks every competition.
type Filter struct {
	Friendly bool // friendlies in place of competitions
	States   []tournament.State
	Game     string
	SeasonID int
	Applied  bool // only those with an application
}

// Summaries returns the tournaments that a filter picks, newest first.
func (t *Tx) Summaries(f Filter, page Page) ([]Summary, error) {
	args := []any{string(terms.Friendly), f.Friendly}
	where := `WHERE (t.format = $1) = $2`
	if len(f.States) > 0 {
		where += ` AND t.state IN (` + bind(&args, "?", f.States...) + `)`
	}
	if f.Game != "" {
		where += bind(&args, ` AND t.game = ?`, f.Game)
	}
	if f.SeasonID != 0 {
		where += bind(&args, ` AND t.season_id = ?`, f.SeasonID)
	}
	if f.Applied {
		where += ` AND t.journal_id IN (SELECT journal_id FROM applications)`
	}
	return all(t, summaryColumns, selectSummaries+where+` ORDER BY t.journal_id DESC`+page.sql(), args...)
}

// SaveSummary stores a tournament's row.
func (t *Tx) SaveSummary(s Summary) error {
	return t.exec(`INSERT INTO tournaments (journal_id, season_id, started_revision, settled_revision, game, format, grade, state,
			auto, entrants, round, open_matches, next_deadline, updated_at, variant)
		VALUES ($1, NULLIF(CAST($2 AS BIGINT), 0), $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
		ON CONFLICT (journal_id) DO UPDATE SET season_id = excluded.season_id, started_revision = excluded.started_revision,
			settled_revision = excluded.settled_revision, format = excluded.format, grade = excluded.grade, state = excluded.state,
			auto = excluded.auto, entrants = excluded.entrants, round = excluded.round, open_matches = excluded.open_matches,
			next_deadline = excluded.next_deadline, updated_at = excluded.updated_at, variant = excluded.variant`,
		s.JournalID, s.SeasonID, s.StartedRevision, s.SettledRevision, s.Game, string(s.Format), string(s.Grade), string(s.State),
		s.Auto, s.Entrants, s.Round, s.OpenMatches, instant{&s.NextDeadline}, instant{&s.UpdatedAt}, s.Variant)
}

// Draft returns a tournament's unpublished round.
func (t *Tx) Draft(journalID int) (drafts.Draft, error) {
	return one(t, inJSON[drafts.Draft], `SELECT body FROM drafts WHERE journal_id = $1`, journalID)
}

// SaveDraft replaces a tournament's unpublished round.
func (t *Tx) SaveDraft(journalID int, d drafts.Draft) error {
	return t.exec(`INSERT INTO drafts (journal_id, body) VALUES ($1, $2) ON CONFLICT (journal_id) DO UPDATE SET body = excluded.body`,
		journalID, asJSON[drafts.Draft]{&d})
}

// DeleteDraft drops a tournament's unpublished round.
func (t *Tx) DeleteDraft(journalID int) error {
	return t.exec(`DELETE FROM drafts WHERE journal_id = $1`, journalID)
}

package fighters

import (
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// A BoutRef names a bout: a friendly by its number, or else a tournament's match.
type BoutRef struct {
	Friendly   int
	Tournament string
	Match      int
}

// A Bout is a friendly or a tournament's bout. All of it is public.
type Bout struct {
	Tournament club.Tournament
	Match      *tournament.Match
	Number     int // of a friendly; 0 in a tournament
	Names      [2]string
	Players    [2]int
	Account    bouts.Account
	Unfit      []locale.Message // of each fighter who is too badly wounded to begin it today
}

// BoutIn returns a match as a bout, and whether it is one with two sides.
func BoutIn(t club.Tournament, m *tournament.Match) (b Bout, ok bool) {
	b = Bout{Tournament: t, Match: m}
	if t.Traits().Friendly {
		b.Number = club.FriendlyNumber(bouts.ID, t.ID)
	}
	for i, entrant := range m.Sides {
		b.Names[i], b.Players[i] = t.Name(entrant), t.PlayerOf(entrant)
	}
	b.Account, ok = bouts.AccountOf(m.Play())
	return b, ok
}

// Voided reports whether the bout counts for nothing.
func (b Bout) Voided() bool { return b.Tournament.Cancelled != nil || b.Match.Voided }

// Open reports whether the bout still takes moves.
func (b Bout) Open() bool { return !b.Voided() && b.Match.Open() }

// overruled reports whether something other than the dice has the last word.
func (b Bout) overruled() bool {
	return b.Voided() || b.Match.Outcome != nil && b.Match.Outcome.How != facts.Played
}

// Post returns the bout as it is posted on a forum.
func (b Bout) Post(p *locale.Printer) document.Document {
	t := b.Tournament
	if b.Number == 0 {
		return t.Report(p, b.Match)
	}
	doc := b.Match.Play().Report(t.View(p, t.Labels, b.Match, game.Seat{}))
	doc.Title = p.T("friendly.title", locale.Int("number", b.Number), locale.Text("title", doc.Title))
	ruling := document.Paragraph{Text: p.Say(b.Outcome()), Strong: true}
	switch {
	case b.Voided():
		// A reader must know before reading of a winner and of wounds.
		doc.Title = p.T("friendly.voided_title", locale.Text("title", doc.Title))
		doc.Blocks = append([]document.Block{ruling, document.Paragraph{Text: p.T("friendly.counts_for_nothing")}}, doc.Blocks...)
	case b.overruled():
		doc.Blocks = slices.Insert(doc.Blocks, 0, document.Block(ruling))
	}
	return doc
}

// Outcome says in a sentence how the bout stands.
func (b Bout) Outcome() locale.Message {
	t, m := b.Tournament, b.Match
	switch {
	case t.Cancelled != nil:
		return locale.M("friendly.voided", locale.Text("reason", t.Labels.Reason(t.Cancelled.Reason)))
	case b.overruled():
		return m.Summary(t.Labels)
	default:
		return bouts.Outcome(b.Names, b.Account)
	}
}

// FindBout returns a bout.
func FindBout(ctx context.Context, c *club.Club, ref BoutRef) (Bout, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (Bout, error) { return loadBout(txn, ref) })
}

func loadBout(txn *club.Txn, ref BoutRef) (Bout, error) {
	if ref.Tournament == "" {
		return loadFriendly(txn, ref.Friendly)
	}
	t, err := txn.Tournament(ref.Tournament)
	if err != nil {
		return Bout{}, err
	}
	m, err := t.FindMatch(ref.Match)
	if err != nil {
		return Bout{}, err
	}
	if b, ok := BoutIn(t, m); ok {
		return foresee(txn, b)
	}
	return Bout{}, refusal.NotFound("friendly.not_a_bout", locale.Int("match", m.ID), locale.Text("title", t.Title))
}

// foresee shows a bout that has not begun with the sheets and wounds that it would begin with.
// Under the first version of the rules its account stays blank, as programs were promised.
func foresee(txn *club.Txn, b Bout) (Bout, error) {
	if !b.Open() || b.Account.Begun() || !b.Tournament.SharesSheets() {
		return b, nil
	}
	settings, err := txn.ReadSettings()
	if err != nil {
		return b, err
	}
	var sheets [2]game.Values
	var injuries [2][]bout.Injury
	var unfit []locale.Message
	today := bout.DateOf(txn.Club.Now().In(settings.Zone))
	for i, player := range b.Players {
		wounds, err := loadWounds(txn, player)
		if err != nil {
			return b, err
		}
		sheets[i], injuries[i] = b.Tournament.Sheet(b.Match.Sides[i], b.Tournament.Labels), Fighter{Wounds: wounds}.Injuries()
		if bout.ConditionOn(today, injuries[i]).Unfit {
			unfit = append(unfit, bouts.Fitness(b.Names[i], today, injuries[i]))
		}
	}
	shown := *b.Match
	shown.Attempts = slices.Clone(shown.Attempts)
	shown.Attempts[len(shown.Attempts)-1] = bouts.Foreseen(shown.Play(), sheets, injuries, today)
	b, _ = BoutIn(b.Tournament, &shown)
	b.Unfit = unfit
	return b, nil
}

// A BoutChange is a bout after an action.
type BoutChange struct {
	Bout
	Notices []locale.Message
}

// PlayBout makes the referee's move that plan picks for a bout as it stands.
func PlayBout(ctx context.Context, c *club.Club, by club.Actor, ref BoutRef, plan func(Bout) (game.Move, error)) (BoutChange, error) {
	return actOnBout(ctx, c, by, ref, func(act *club.Action, b Bout) error {
		if !b.Open() {
			return refusal.Conflict("friendly.over", locale.Sub("outcome", b.Outcome()))
		}
		if b.Account.Over() { // undo took back the result, but cannot take back the dice
			return act.Edit.Close(b.Match.ID)
		}
		move, err := plan(b)
		if err != nil {
			return err
		}
		return act.Play(club.Move{Match: b.Match.ID, Move: move})
	})
}

func actOnBout(ctx context.Context, c *club.Club, by club.Actor, ref BoutRef, action func(*club.Action, Bout) error) (done BoutChange, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		b, err := loadBout(txn, ref)
		if err != nil {
			return err
		}
		change, err := txn.RunAction(b.Tournament.ID, func(act *club.Action) error { return action(act, b) })
		if err == nil {
			done, err = changeOfBout(txn, change, b.Match.ID)
		}
		return err
	})
	return done, err
}

// FriendlyNotices returns the notices of a change to a friendly of any game, with those of its wounds if it is a bout.
func FriendlyNotices(txn *club.Txn, change club.Change) ([]locale.Message, error) {
	if change.Tournament.Game.Info().ID != bouts.ID || change.Tournament.Match(1) == nil {
		return change.Notices, nil
	}
	done, err := changeOfBout(txn, change, 1)
	return done.Notices, err
}

// changeOfBout points out the other bouts that this one's wounds, given or taken
// away, now put in the wrong.
func changeOfBout(txn *club.Txn, change club.Change, match int) (BoutChange, error) {
	b, _ := BoutIn(change.Tournament, change.Tournament.Match(match))
	b, err := foresee(txn, b)
	if err != nil {
		return BoutChange{}, err
	}
	done := BoutChange{Bout: b, Notices: change.Notices}
	for i, side := range game.BothSides {
		notices, err := noticeFlags(txn, b.Players[i], b.Account.Injuries(side))
		if err != nil {
			return done, err
		}
		done.Notices = slices.Concat(done.Notices, notices)
	}
	return done, nil
}

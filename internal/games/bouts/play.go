package bouts

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// A play is a bout's facts, folded.
type play struct {
	Account
	friendly bool
	entered  bool // the fighters are fixed, and the dice may follow

	modifiers [2]modified

	unattended bool // see [game.Setup]
	engaged    []engaged
}

var errOutOfTurn = errors.New("it cannot follow the facts before it")

// With implements [game.Play].
func (p play) With(fact game.Fact) (game.Play, error) {
	if err := p.apply(fact); err != nil {
		return nil, fmt.Errorf("%s: %w", fact.Kind(), err)
	}
	return p, nil
}

func (p *play) apply(fact game.Fact) error {
	announced := p.Seal != fair.Digest{}
	waiting := announced && !p.entered && !p.Over()
	var follows bool
	switch f := fact.(type) {
	case seeded:
		follows, p.Seal = !announced, f.Seal
	case dated:
		follows, p.Date = waiting, f.Date
	case worded:
		if follows = waiting && f.Side != rules.Nobody && p.Words[f.Side.Index()] == ""; follows {
			p.Words[f.Side.Index()] = f.Word
		}
	case engaged:
		follows = announced && p.engage(f)
	case modified:
		if follows = waiting && f.Side != rules.Nobody; follows {
			p.modifiers[f.Side.Index()] = f
		}
	case forfeited:
		p.Date, p.Carried, p.Forfeit = f.Date, f.Carried, unfit(f.Date, f.Carried)
		follows = waiting && p.Over()
	case began:
		follows = waiting && f.Words == p.Words &&
			f.Fighters[0].Modifier == p.modifiers[0].Modifier && f.Fighters[1].Modifier == p.modifiers[1].Modifier
		p.Date, p.Fighters, p.Carried, p.entered = f.Date, f.Fighters, f.Carried, true
	case typed:
		if !p.Rolled() {
			p.Typed += len(f.Dice)
			return p.fight(f.From, f.Dice)
		}
	case rolled:
		return p.fight(f.From, f.Dice)
	case revealed:
		follows, p.Seed = p.Over() && p.Seed == fair.Secret{}, f.Seed
	}
	if !follows {
		return errOutOfTurn
	}
	return nil
}

func (p *play) fight(from int, dice []bout.Dice) error {
	if !p.entered || from != len(p.Result.Passes)+1 {
		return errOutOfTurn
	}
	b, err := p.resume()
	for i := 0; err == nil && i < len(dice); i++ {
		_, err = b.Fight(dice[i])
	}
	if err != nil {
		return err
	}
	p.Result = b.Result()
	return nil
}

// Begin implements [game.Play]: it announces the seed.
func (play) Begin(edit game.Edit) error {
	seed, err := edit.NewSecret()
	if err != nil {
		return err
	}
	if err := edit.Keep(seed.Seal(), game.Hidden{Secret: seed}); err != nil {
		return err
	}
	return edit.Record(seeded{Seal: seed.Seal()})
}

// Close implements [game.Play]: it rolls whatever is left.
func (p play) Close(edit game.Edit) error {
	if p.Over() {
		return nil
	}
	game.Lose(edit, p.doubts(namesAt(edit), [2]game.Values{edit.Sheet(rules.A), edit.Sheet(rules.B)})...)
	err := Roll{Entry: Entry{IfUnfit: Forfeit}}.roll(edit)
	if closed := current(edit); closed.Forfeit != [2]bool{} {
		warnUnfit(edit, "loss.wound_forfeit", closed.Date, closed.Carried)
	}
	return err
}

// Verdict implements [game.Play].
func (p play) Verdict() game.Verdict {
	switch {
	case p.Forfeit[0] && p.Forfeit[1]:
		return game.Verdict{Ruling: game.Forfeit}
	case p.Forfeit[0]:
		return game.Verdict{Ruling: game.Forfeit, Winner: rules.B}
	case p.Forfeit[1]:
		return game.Verdict{Ruling: game.Forfeit, Winner: rules.A}
	case p.Result.EndedBy == bout.ByLot:
		return game.Verdict{Ruling: game.Lot}
	case p.Over():
		return game.Verdict{Ruling: game.Played, Winner: p.Result.Winner}
	default:
		return game.Verdict{}
	}
}

// Progress implements [game.Play]. What is awaited from a fighter is their word,
// or their next pass if no referee rolls it.
func (p play) Progress() (progress game.Progress) {
	if p.Begun() {
		progress.Score = fmt.Sprintf("%d–%d", p.Result.TouchesA, p.Result.TouchesB)
	}
	switch {
	case p.Over():
	case p.unattended:
		progress.Awaited = [2]bool{!p.hasEngaged(rules.A), !p.hasEngaged(rules.B)}
	case !p.Begun():
		progress.Awaited = [2]bool{p.Words[0] == "", p.Words[1] == ""}
		progress.Optional, progress.Ready = true, progress.Awaited == [2]bool{}
	}
	return progress
}

// Audit implements [game.Play]. Dice can be checked only once the seed is revealed.
func (p play) Audit() error {
	for i, f := range p.Fighters {
		if due := penaltyOn(p.Date, p.Carried[i]); p.entered && f.Penalty != due {
			return refusal.Invalid("bout_audit.penalty", locale.Int("found", f.Penalty), locale.Int("due", due))
		}
	}
	if p.Seed == (fair.Secret{}) {
		if p.Over() && p.Rolled() {
			return refusal.Invalid("bout_audit.no_seed")
		}
		return nil
	}
	if p.Seed.Seal() != p.Seal {
		return refusal.Invalid("bout_audit.seed", locale.Text("seed", p.Seed.String()), locale.Text("seal", p.Seal.String()))
	}
	for _, pass := range p.Result.Passes[p.Typed:] {
		if due := p.diceFor(p.Seed, pass.Number); pass.Dice != due {
			return refusal.Invalid("bout_audit.dice", locale.Int("pass", pass.Number),
				locale.Text("found", FormatDice(pass.Dice)), locale.Text("due", FormatDice(due)))
		}
	}
	return nil
}

func penaltyOn(date bout.Date, carried []bout.Injury) int {
	return min(bout.ConditionOn(date, carried).Penalty, bout.MaxPenalty)
}

// Traces implements [game.Play]: each wound is one, a [bout.Injury] in JSON.
func (p play) Traces() []game.Trace {
	var traces []game.Trace
	for _, side := range game.BothSides {
		for _, injury := range p.Injuries(side) {
			data, _ := json.Marshal(injury) // texts and a date cannot fail
			traces = append(traces, game.Trace{Side: side, Data: data})
		}
	}
	return traces
}

// Report implements [game.Play]: it is the post.
func (p play) Report(v game.View) document.Document {
	for i, given := range p.modifiers {
		if !p.entered {
			foreseen := p.Fighters[i].Penalty
			p.Fighters[i] = p.fighter(i, v.Sheets[i])
			p.Fighters[i].Penalty = foreseen
		}
		if given.Modifier != 0 {
			p.reasons[i] = v.Text(given.Reason)
		}
	}
	return post(v.Printer, v.Names, p.Account, p.rolePlay(v))
}

// fighter returns side i as a sheet would have them enter the bout, but for their wounds.
func (p play) fighter(i int, sheet game.Values) bout.Fighter {
	f := Game{own: p.Rulebook}.Fighter(sheet)
	f.Modifier = p.modifiers[i].Modifier
	return f
}

// Warnings implements [game.Play].
func (p play) Warnings(v game.View) []locale.Message {
	warnings := p.doubts(v.Names, v.Sheets)
	for i, wounded := range unfit(p.Date, p.Carried) {
		if wounded && p.entered {
			warnings = append(warnings, locale.M("bout_post.fielded", locale.Text("name", v.Names[i])))
		}
	}
	return warnings
}

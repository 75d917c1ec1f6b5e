package discord

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/discord/rest"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

const (
	// maxCards is how many matches or challenges one answer shows.
	maxCards = 5
	// shortReport is the length, in bytes, up to which a match's card holds its report.
	shortReport = 1400
)

// A turn is an open match of one of the user's players.
type turn struct {
	t      club.Tournament
	m      *tournament.Match
	player int
}

// turns returns those of the user's turns that keep accepts, the ones that await them first.
func (x *exchange) turns(keep func(turn) bool) ([]turn, error) {
	own, err := x.players()
	var awaited, others []turn
	for _, id := range own {
		turns, err := playing.Turns(x.ctx, x.club, id.Player)
		if err != nil {
			return nil, err
		}
		for _, open := range turns {
			switch turn := (turn{t: open.Tournament, m: open.Match, player: id.Player}); {
			case !keep(turn):
			case turn.awaited():
				awaited = append(awaited, turn)
			default:
				others = append(others, turn)
			}
		}
	}
	return append(awaited, others...), err
}

func (u turn) entrant() int { return u.t.EntrantOf(u.player) }

func (u turn) awaited() bool { return slices.Contains(u.m.Awaited(), u.entrant()) }

func (u turn) seat() game.Seat { return u.t.Seat(club.AsPlayer(u.player), u.m) }

func (u turn) forms(p *locale.Printer) []game.Form { return u.t.Forms(p, u.t.Labels, u.m, u.seat()) }

func (u turn) reference(form string) reference {
	return reference{
		action: actMove, player: u.player, subject: u.t.JournalID(), match: u.m.ID,
		attempt: len(u.m.Attempts), against: u.m.Opponent(u.entrant()), detail: form,
	}
}

// playButton leads either side of a match to their own forms.
func playButton(p *locale.Printer, journal, match int) rest.Component {
	return button(rest.Primary, p.T("bot.play"), reference{action: actPlay, subject: journal, match: match}.String())
}

// card shows a player where their match stands, with a button for each form. It holds nothing sealed.
func (u turn) card(p *locale.Printer) (n note) {
	n.Title = u.t.Title
	n.Add(document.Heading(p.Say(u.t.MatchTitle(u.m, u.t.Labels))))
	if u.m.Table != 0 && u.t.Game.Info().Tables {
		n.say(p, locale.M("bot.table", locale.Int("table", u.m.Table)))
	}
	if report := u.t.Report(p, u.m); len(report.Render(document.Text)) <= shortReport {
		n.Add(report.Blocks...)
	} else if !u.m.Deadline.IsZero() {
		n.say(p, locale.M("match.deadline", locale.Time("deadline", u.m.Deadline)))
	}
	n.say(p, u.t.Warnings(p, u.m, u.seat())...)
	status := "private.moved"
	if u.awaited() {
		status = "private.your_turn"
	}
	n.Add(document.Paragraph{Text: p.T("common.labelled", locale.Text("label", u.t.Name(u.entrant())), locale.Sub("text", locale.M(status))), Strong: true})
	for i, form := range u.forms(p) {
		style, label := rest.Secondary, form.Title
		if i == 0 && u.awaited() {
			style = rest.Primary
		}
		if len(layOut(p, form.Groups)) == 0 { // its button is the move itself
			n.say(p, form.Title, form.Help)
			label = form.Submit
		}
		n.buttons = append(n.buttons, button(style, p.Say(label), u.reference(form.ID).String()))
	}
	return n
}

func (x *exchange) cards(turns []turn) (r reply) {
	for _, turn := range turns[:min(len(turns), maxCards)] {
		r.private = append(r.private, turn.card(x.p))
	}
	return r
}

func (x *exchange) showMatches() (reply, error) {
	turns, err := x.turns(func(turn) bool { return true })
	if err != nil {
		return reply{}, err
	}
	r := x.cards(turns)
	open, err := x.openChallenges()
	if r.private = append(r.private, open...); len(r.private) == 0 {
		return x.tell(locale.M("bot.no_match")), err
	}
	return r, err
}

func (x *exchange) play(of func(game.Info) bool) (reply, error) {
	return x.offer("bot.no_such_match", func(u turn) bool { return of(u.t.Game.Info()) })
}

func (x *exchange) playMatch(ref reference) (reply, error) {
	return x.offer("bot.not_your_match", func(u turn) bool { return u.t.JournalID() == ref.subject && u.m.ID == ref.match })
}

// offer opens the form of the only match, if there can be little doubt which is meant, and else shows the cards.
// none words the refusal when keep accepts no turn.
func (x *exchange) offer(none string, keep func(turn) bool) (reply, error) {
	turns, err := x.turns(keep)
	if err != nil || len(turns) == 0 {
		return reply{}, cmp.Or[error](err, refusal.NotFound(none))
	}
	forms := turns[0].forms(x.p)
	if meant := len(forms) == 1 || len(forms) > 1 && turns[0].awaited(); meant && len(turns) == 1 && len(layOut(x.p, forms[0].Groups)) > 0 {
		return x.fillForm(turns[0], forms[0])
	}
	return x.cards(turns), nil
}

// move answers a form's button, and its modal.
func (x *exchange) move(ref reference) (reply, error) {
	turns, err := x.turns(func(u turn) bool { return u.reference(ref.detail) == ref })
	if err != nil {
		return reply{}, err
	}
	if len(turns) == 0 {
		return reply{}, errStale
	}
	for _, form := range turns[0].forms(x.p) {
		if form.ID == ref.detail {
			return x.fillForm(turns[0], form)
		}
	}
	r := x.tell(errStale.Message)
	r.private = append(r.private, turns[0].card(x.p))
	return r, nil
}

func (x *exchange) fillForm(u turn, form game.Form) (reply, error) {
	shown := form
	shown.Help = locale.M("bot.form_help", locale.Text("title", u.t.Title), locale.Sub("match", u.t.MatchTitle(u.m, u.t.Labels)), locale.Sub("help", form.Help))
	return x.fillIn(u.reference(form.ID), shown, func(values game.Values) (reply, error) {
		var change club.Change
		err := x.write(func(ctx context.Context) (err error) {
			change, err = playing.Submit(ctx, x.club, club.AsPlayer(u.player), u.t.ID, x.p, playing.Submission{
				Match: u.m.ID, Form: form.ID, Values: values, Partial: true, Attempt: len(u.m.Attempts),
			})
			return err
		})
		if err != nil {
			return reply{}, err
		}
		return x.moved(u, turn{t: change.Tournament, m: change.Tournament.Match(u.m.ID), player: u.player}), nil
	})
}

// moved tells a player that their move is taken, and the channel what it has added to the public report.
func (x *exchange) moved(before, after turn) reply {
	r := x.tell(locale.M("private.taken"))
	sealed := after.t.Game.Info().Sealed && after.m.Open() && len(after.m.Attempts) == len(before.m.Attempts)
	if after.m.Open() && (sealed || after.t.Game.Info().Tables) {
		r.private = append(r.private, after.card(x.p))
	}
	if news := newsOf(x.all, before, after); !sealed && len(news.Blocks) > 0 {
		r.public = append(r.public, news)
	}
	return r
}

func newsOf(p *locale.Printer, before, after turn) (n note) {
	text := func(b document.Block) string {
		return document.Of(b).Render(document.Text)
	}
	told := map[string]int{}
	// A slip that is confirmed adds little to what was claimed, and is told whole.
	if after.m.Open() || !after.t.Game.Info().Tables {
		for _, b := range before.t.Report(p, before.m).Blocks {
			told[text(b)]++
		}
	}
	report := after.t.Report(p, after.m)
	n.Title = report.Title
	for _, b := range report.Blocks {
		if told[text(b)]--; told[text(b)] < 0 && text(b) != "" {
			n.Add(b)
		}
	}
	if after.m.Open() {
		if awaited := after.m.Awaited(); awaited != nil {
			n.say(p, locale.M("bot.awaited", after.t.Labels.List(awaited)))
		}
		n.buttons = append(n.buttons, playButton(p, after.t.JournalID(), after.m.ID))
	}
	return n
}

package notices

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/members"
	"github.com/arbitre-club/arbitre/internal/club/posts"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// resolve finds what a player's words are about, and says it back. Where they name
// nothing, it is what the message that they answer was about, or else the only thing that it can be.
func (in *intake) resolve(player int, w words) (r store.Request, asked locale.Message, err error) {
	r.Verb = w.verb
	var about locale.Message
	switch w.verb {
	case verbJoin, verbWithdraw:
		var t option
		t, err = in.tournamentFor(player, w)
		r.Tournament, about = t.id, locale.Verbatim(t.title)
	case verbAccept, verbDecline:
		var ch option
		ch, err = in.challengeFor(player, w)
		r.Challenge, _ = strconv.Atoi(ch.id)
		about = locale.Verbatim(ch.title)
	case verbChallenge:
		r, about, err = in.draftChallenge(w.rest)
	case verbLadder:
		if r.Game, err = in.gameNamed(w.rest); err == nil {
			about, err = in.GameName(r.Game)
		}
	default:
		about = locale.Verbatim("")
	}
	return r, locale.M("request.asked_"+w.verb, locale.Sub("about", about)), err
}

// An option is one thing that words may be about.
type option struct{ id, title string }

// choose picks the option that was typed, or the one implied, or the only one.
func choose(options []option, w words, implied string) (option, error) {
	var lines []locale.Message
	for _, o := range options {
		named := names.Same(w.rest, o.id) || names.Same(w.rest, strings.TrimRight(o.title, closingMarks))
		if named || w.rest == "" && (o.id == implied || len(options) == 1 && implied == "") {
			return o, nil
		}
		namesake := slices.ContainsFunc(options, func(other option) bool { return other != o && names.Same(other.title, o.title) })
		lines = append(lines, locale.M(locale.Either(namesake, "request.option_by_id", "request.option"), locale.Text("id", o.id), locale.Text("title", o.title)))
	}
	if len(options) == 0 {
		return option{}, refusal.Conflict("request.nothing_to_" + w.verb)
	}
	return option{}, refusal.Invalid("request.which").With(lines...)
}

func (in *intake) tournamentFor(player int, w words) (option, error) {
	var options []option
	live, err := in.Store.Appearances(player, true, club.Page{})
	if err != nil {
		return option{}, err
	}
	for _, a := range live {
		if w.verb == verbWithdraw || a.Tournament.ID == in.about.Tournament && in.about.Kind == store.LetterInvitation {
			options = append(options, option{a.Tournament.ID, a.Tournament.Title})
		}
	}
	if w.verb == verbWithdraw {
		options, err = in.withWaitingLists(options, player)
		if err != nil {
			return option{}, err
		}
		return choose(options, w, in.about.Tournament)
	}
	openings, err := members.OpeningsIn(in.Txn, player)
	if err != nil {
		return option{}, err
	}
	for _, o := range openings {
		options = append(options, option{o.ID, o.Title})
	}
	if in.about.Kind != store.LetterInvitation {
		return choose(options, w, "")
	}
	return choose(options, w, in.about.Tournament)
}

// withWaitingLists adds the tournaments that a player waits to enter.
func (in *intake) withWaitingLists(options []option, player int) ([]option, error) {
	awaited, err := signups.WaitingIn(in.Txn, player)
	for _, t := range awaited {
		if o := (option{t.ID, t.Title}); !slices.Contains(options, o) {
			options = append(options, o)
		}
	}
	return options, err
}

func (in *intake) challengeFor(player int, w words) (option, error) {
	if id := in.about.Held.Request.Challenge; id != 0 && w.rest == "" && in.about.Player == player {
		ch, err := in.Store.Challenge(id)
		return option{strconv.Itoa(id), ch.Challenger.Name}, club.OrElse(err, refusal.NotFound("challenge.missing", locale.Int("number", id)))
	}
	live, err := in.Store.LiveChallengesOf(player)
	if err != nil {
		return option{}, err
	}
	var options []option
	for _, ch := range live {
		if ch.State == challenges.Open && ch.Opponent.ID == player {
			options = append(options, option{strconv.Itoa(ch.ID), ch.Challenger.Name})
		}
	}
	return choose(options, w, "")
}

// draftChallenge reads a name, which a game and the word for a ladder may follow, after commas.
func (in *intake) draftChallenge(typed string) (r store.Request, about locale.Message, err error) {
	r = store.Request{Verb: verbChallenge, Game: duels.ID}
	if !in.Settings.Challenges {
		return r, about, refusal.Forbidden("challenge.off")
	}
	for at := strings.LastIndex(typed, ","); at >= 0; at = strings.LastIndex(typed, ",") {
		if last := typed[at+1:]; slices.Contains(verbs[verbLadder], names.Key(last)) {
			r.Ladder = true
		} else if id, err := in.gameNamed(last); err == nil {
			r.Game = id
		} else {
			break
		}
		typed = typed[:at]
	}
	opponent, err := in.PlayerNamed(typed)
	name, errName := in.GameName(r.Game)
	r.Opponent = opponent.ID
	return r, locale.M("request.opponent", locale.Text("name", opponent.Name), locale.Sub("game", name)), cmp.Or(err, errName)
}

// gameNamed finds a game by its id, or by its name or a word of it in either language. With none, it is the duel.
func (in *intake) gameNamed(typed string) (string, error) {
	key := names.Key(typed)
	if key == "" {
		return duels.ID, nil
	}
	if _, err := in.Club.Games().Find(key); err != nil {
		for _, id := range in.Club.Games().IDs() {
			called, err := in.GameName(id)
			if err != nil {
				return "", err
			}
			for _, language := range locale.Languages() {
				if name := names.Key(locale.NewPrinter(language, in.Settings.Zone).Say(called)); name == key || slices.Contains(strings.Fields(name), key) {
					return id, nil
				}
			}
		}
		return "", err
	}
	return key, nil
}

// inform answers a request that changes nothing.
func (in *intake) inform(player int, w words) (Intake, error) {
	if w.verb == verbHelp {
		return IntakeDone, in.answer(player, store.Notice{Kind: store.LetterAnswer}, locale.M("letter.words"))
	}
	reader, err := in.Store.Player(player)
	if err != nil {
		return "", err
	}
	doc, err := in.standings(printerFor(in.Txn, reader), player, w)
	if err != nil {
		return in.decline(player, err)
	}
	return IntakeDone, in.answer(player, store.Notice{Kind: store.LetterAnswer}, locale.Verbatim(strings.TrimSpace(doc.Render(document.Text))))
}

// standings gives the table that was named, or else those of all that a player is playing in, or has just played.
func (in *intake) standings(p *locale.Printer, player int, w words) (doc document.Document, err error) {
	ids, err := in.tablesFor(player, w)
	if err != nil {
		return doc, err
	}
	for _, id := range ids {
		t, err := in.Tournament(id)
		if err != nil {
			return doc, err
		}
		doc.Add(document.Heading(t.Title))
		doc.Add(posts.Standings(p, t).Blocks...)
	}
	all, err := ladders.AllIn(in.Txn)
	for _, l := range all {
		if w.rest != "" || l.RankOf(player) == 0 {
			continue
		}
		table := document.Table{Columns: []document.Column{{Title: p.T("public.rank"), Numeric: true}, {Title: p.T("public.name")}}}
		for _, rung := range l.Rungs {
			table.Rows = append(table.Rows, []string{strconv.Itoa(rung.Rank), rung.Name})
		}
		doc.Add(document.Heading(p.Say(l.Title())), table)
	}
	if err == nil && len(doc.Blocks) == 0 {
		err = refusal.Conflict("request.nothing_to_standings")
	}
	return doc, err
}

func (in *intake) tablesFor(player int, w words) (ids []string, err error) {
	drawn, err := in.Store.Summaries(store.Filter{States: []tournament.State{tournament.Running, tournament.Over}}, club.Page{})
	if err != nil {
		return nil, err
	}
	if w.rest != "" {
		at := slices.IndexFunc(drawn, func(s store.Summary) bool { return names.Same(w.rest, s.ID) || names.Same(w.rest, s.Title) })
		if at < 0 {
			return nil, refusal.NotFound("request.no_table", locale.Excerpt("value", w.rest))
		}
		return []string{drawn[at].ID}, nil
	}
	played, err := in.Store.Appearances(player, false, club.Page{})
	for _, s := range drawn {
		own := slices.ContainsFunc(played, func(a store.Appearance) bool { return a.Tournament.ID == s.ID })
		if s.ID == in.about.Tournament || own && (s.State == tournament.Running || len(ids) == 0) {
			ids = append(ids, s.ID)
		}
	}
	return ids, err
}

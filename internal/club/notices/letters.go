package notices

import (
	"errors"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/store"
)

// letter writes the body of a letter, and returns its subject.
func (l *wording) letter(txn *club.Txn) (subject locale.Message, err error) {
	clubName := locale.Text("club", txn.Settings.Title())
	subject = locale.M("letter.subject_"+string(l.Kind), locale.Text("about", l.t.Title), clubName)
	switch l.Kind {
	case store.NoticeTable:
		l.table()
	case store.LetterCancelled:
		l.say("letter.cancelled", locale.Text("title", l.t.Title))
	case store.LetterEntered:
		e := l.t.Entrant(l.t.EntrantOf(l.Player))
		l.say(locale.Either(e.TakesPart(), "letter.entered", "letter.entered_no_more"), locale.Text("title", l.t.Title))
		l.link("letter.private_link", l.private)
	case store.LetterChallenge:
		return l.challenge(txn)
	case store.LetterCircular, store.LetterInvitation:
		return l.circular(subject), nil
	case store.LetterConfirm:
		l.say("letter.confirm", clubName)
		l.link("letter.confirm_link", LetterPath(l.Token))
	case store.LetterLink:
		l.say("letter.link")
		l.link("mail.private_link", l.private)
		l.say("letter.words")
	case store.LetterCheck:
		l.add(l.Detail)
		l.say("letter.check", locale.Text("code", l.Token))
	case store.LetterAnswer:
		l.add(l.Detail)
	case store.NoticeRelayed:
		l.relayed()
	default:
		return l.match(), nil
	}
	return subject, nil
}

// match tells a player where a match of theirs stands.
func (l *wording) match() (subject locale.Message) {
	key, entrant := "letter.subject_"+string(l.Kind), l.t.EntrantOf(l.Player)
	if l.m = l.t.Match(l.Match); l.m == nil || entrant == 0 || l.m.Sides[0] != entrant && l.m.Sides[1] != entrant {
		l.say("mail.undone")
		return locale.M("letter.subject_undone", locale.Text("about", l.t.Title))
	}
	about := locale.M("mail.about", locale.Text("title", l.t.Title), locale.Sub("round", l.t.RoundName(l.m.Round, l.m.Stage)))
	if l.t.Traits().Friendly {
		about = locale.Verbatim(l.t.Title)
	}
	if !l.m.Open() {
		account := l.t.Report(l.p, l.m)
		l.doc.Add(document.Heading(account.Title))
		l.doc.Add(account.Blocks...)
		l.link("letter.match_link", "/t/"+l.t.ID+"/m/"+strconv.Itoa(l.m.ID))
		return locale.M(l.outcomeSubject(), locale.Sub("about", about))
	}
	opponent := locale.Text("opponent", l.t.Name(l.m.Opponent(entrant)))
	switch awaited := l.m.Awaited(); {
	case l.Kind == store.LetterNudge, l.Kind == store.LetterMoved:
		l.say("letter."+string(l.Kind), opponent)
	case len(awaited) == 1 && awaited[0] == entrant:
		l.say("letter.your_turn", opponent)
	default:
		l.say("mail.opening_call", opponent, locale.Text("title", l.t.Title))
	}
	if l.m.Table != 0 && l.t.Game.Info().Tables && !l.t.Traits().Friendly {
		l.say("letter.table", locale.Int("table", l.m.Table))
	}
	if !l.m.Deadline.IsZero() {
		l.deadline()
	}
	l.link("letter.private_link", l.private)
	return locale.M(key, locale.Sub("about", about))
}

func (l *wording) challenge(txn *club.Txn) (subject locale.Message, err error) {
	ch, err := txn.Store.Challenge(l.Held.Request.Challenge)
	if number := locale.Int("number", l.Held.Request.Challenge); errors.Is(err, store.ErrNotFound) {
		l.say("challenge.missing", number)
		return locale.M("challenge.title", number), nil
	}
	subject = locale.M("letter.subject_challenge", locale.Text("name", ch.Other(l.Player).Name))
	l.add(l.p.Say(challenges.Tell(ch)))
	if ch.State == challenges.Open && ch.Opponent.ID == l.Player {
		subject = locale.M("letter.subject_challenged", locale.Text("name", ch.Challenger.Name))
		if l.say("letter.answer_challenge"); ch.Ladder {
			l.say("letter.ladder_at_stake")
		}
	}
	l.link("letter.private_link", l.private)
	return subject, err
}

// circular passes on the referee's words, whose first line is their subject, if they gave one.
func (l *wording) circular(subject locale.Message) locale.Message {
	title, text, _ := strings.Cut(l.Detail, "\n")
	if title != "" {
		subject = locale.M("letter.subject_own", locale.Text("about", l.t.Title), locale.Text("subject", title))
	}
	if l.Kind == store.LetterInvitation {
		l.say("letter.invitation", locale.Text("title", l.t.Title), locale.Sub("game", l.t.Game.Info().Name()))
	}
	if text != "" {
		l.add(strings.TrimSpace(text))
	}
	if l.Kind == store.LetterInvitation && !l.direct {
		l.say("letter.answer_invitation")
	}
	l.link("letter.private_link", l.private)
	return subject
}

// LetterPath returns the page where whoever holds a message confirms their address, or turns notices off.
func LetterPath(token string) string { return "/letter/" + token }

// addressFor returns where a notice goes, or "" if nowhere yet. An address that
// awaits confirmation is sent nothing but the letter that asks for it.
func addressFor(n store.Notice, addresses []store.Address) string {
	awaits := ""
	if n.Kind == store.LetterConfirm {
		awaits = n.Token
	}
	for i := range addresses {
		if a := addresses[(n.Position+i)%len(addresses)]; a.Awaits == awaits {
			return a.Text
		}
	}
	return ""
}

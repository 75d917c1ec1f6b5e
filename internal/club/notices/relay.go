package notices

import (
	"context"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/games/duels/ordertext"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/store"
)

// maxRelayed is how many characters of a player's words are kept for the referee.
const maxRelayed = 1000

// ownWords returns what a player typed in a reply that holds no orders. It is "" if anyone else may have.
func (in *intake) ownWords() string {
	if in.stranger || in.reading.Refusal != ordertext.NoOrders && !in.reading.Stray {
		return ""
	}
	text := names.Clean(strings.Join(ownLines(in.letter), " "))
	if clipped := names.Clip(text, maxRelayed); clipped != text {
		return clipped + "…"
	}
	return text
}

// asksSomething reports whether a player's words hold a question. The mark within a link is none.
func (in *intake) asksSomething() bool { return strings.Contains(in.ownWords()+" ", "? ") }

// relay keeps a player's words for the referee, and tells the player so, unless they have had their fill. It holds no match.
func (in *intake) relay() (Intake, error) {
	n, _, err := in.reply(store.NoticeRelayed)
	if err != nil {
		return "", err
	}
	if sent, err := in.Store.CountLetters(n.Player, n.Kind, in.Now.Add(-24*time.Hour)); err != nil || sent >= DailyAnswers {
		return IntakeNoted, err
	}
	n.Detail, n.Token, n.Queued = ordertext.Hide(in.ownWords()), club.NewToken()[:tokenLength], in.Now
	if err := in.Store.AddNotice(n); err != nil {
		return "", err
	}
	in.about, err = in.Store.NoticeByToken(n.Token) // the mail leads to its words
	return IntakeRelayed, err
}

// relayed tells a player that a person will read their message, and asks again for any orders that they owe.
func (l *wording) relayed() {
	if l.say("mail.relayed"); DuelStatusIn(l.t.Tournament, l.Match, l.Number).Awaited() {
		l.say("mail.relayed_no_orders")
		l.request()
	}
}

// Unread lists the mails whose words wait for the referee, oldest first.
func Unread(ctx context.Context, c *club.Club, by club.Actor, page club.Page) ([]Arrival, error) {
	return club.RefereeQuery(ctx, c, by, func(txn *club.Txn) ([]Arrival, error) {
		return arrivalsOf(txn.Store.IntakesWith(string(IntakeRelayed), page))
	})
}

// MarkRead takes a mail off that list, if it is on it.
func MarkRead(ctx context.Context, c *club.Club, by club.Actor, arrival int) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		return txn.Store.ChangeOutcome(arrival, string(IntakeRelayed), string(IntakeRead))
	})
}

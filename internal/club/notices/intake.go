package notices

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/games/duels/ordertext"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// An Intake is what became of an incoming mail.
type Intake string

// What can become of a mail. The first six may be answered, always at a registered address.
const (
	IntakeSealed     Intake = "sealed"
	IntakeRefused    Intake = "refused"
	IntakeAsked      Intake = "asked"      // its orders await confirmation
	IntakeStranger   Intake = "stranger"   // a player's token, from an address that is not theirs
	IntakeUnreadable Intake = "unreadable" // it is encrypted, or too large
	IntakeRelayed    Intake = "relayed"    // its words wait for the referee
	IntakeRead       Intake = "read"       // and the referee has read them
	IntakeNoted      Intake = "noted"      // a player's reply that asks nothing of the program
	IntakeAutomatic  Intake = "automatic"
	IntakeBounce     Intake = "bounce"
	IntakeDuplicate  Intake = "duplicate"
	IntakeUnrelated  Intake = "unrelated" // leaves no trace

	IntakeDone     Intake = "done" // a request in words, like the next two
	IntakeChecked  Intake = "checked"
	IntakeDeclined Intake = "declined"
)

// Name says what became of the mail.
func (i Intake) Name() locale.Message { return locale.M("intake." + string(i)) }

// An intake is one incoming mail being dealt with.
type intake struct {
	*club.Txn
	letter   parse.Letter
	reading  ordertext.Reading
	received time.Time
	about    store.Notice   // the notice that it answers, or is taken to; zero if none
	stranger bool           // it does not come from an address of that notice's player
	pasted   bool           // the referee handed it in
	refused  *refusal.Error // what its request met with, the first time that it was taken
}

// ReceiveMail acts on a raw mail that the club's server received at that time.
// Whatever it holds, the only errors are the club's own, after which it may be given again.
func ReceiveMail(ctx context.Context, c *club.Club, by club.Actor, raw []byte, received time.Time) (outcome Intake, err error) {
	in := intake{letter: parse.Parse(raw), received: received}
	in.reading.Refusal = ordertext.NoOrders
	digest := digestOf(in.letter, raw)
	// Orders are looked for in players' mail alone, and before other writers are kept waiting.
	var senders []store.Player
	borne, err := club.RefereeQuery(ctx, c, by, func(txn *club.Txn) (_ []store.Notice, err error) {
		if senders, err = playersAt(txn, in.letter.From); err != nil {
			return nil, err
		}
		return answeredNotices(txn, in.letter)
	})
	if err != nil {
		return "", err
	}
	if len(senders)+len(borne) > 0 {
		in.letter = ordertext.MarkEchoes(in.letter)
		asWritten := in.letter
		asWritten.Automatic = in.letter.Automatic && !in.letter.Bulk // its orders are only ever asked about
		in.reading = ordertext.Read(asWritten)
	}
	write := func(txn *club.Txn) error {
		if in.Txn = txn; txn.Settings.Paused {
			return refusal.Unavailable("mailbox.paused")
		}
		if taken, err := txn.Store.TakenIn(digest); taken || err != nil {
			outcome = IntakeDuplicate
			return err
		}
		if outcome, err = in.take(senders); err == nil && outcome == IntakeNoted && in.asksSomething() {
			outcome, err = in.relay()
		}
		if err != nil || outcome == IntakeUnrelated {
			return err
		}
		taken := store.Intake{Digest: digest, Notice: in.about.ID, Received: received, Outcome: string(outcome)}
		if in.stranger {
			taken.Sender = in.sender()
		}
		return txn.Store.AddIntake(taken)
	}
	if err = club.RefereeWrite(ctx, c, by, write); errors.Is(err, errStartAgain) {
		err = club.RefereeWrite(ctx, c, by, write)
	}
	return outcome, err
}

// sender is the mail's address, as far as it is kept and shown.
func (in *intake) sender() string { return cmp.Or(faultText(in.letter.From), "?") }

func (in *intake) take(senders []store.Player) (_ Intake, err error) {
	if in.letter.Bounce != nil {
		in.about, err = takeBounce(in.Txn, in.letter, in.received)
		return in.ifOurs(IntakeBounce), err
	}
	typed, err := typedNotices(in.Txn, in.letter, store.NoticeQuestion)
	if err != nil {
		return "", err
	}
	borne, err := answeredNotices(in.Txn, in.letter)
	if err != nil {
		return "", err
	}
	notices := slices.Concat(typed, borne)
	own := slices.IndexFunc(notices, func(n store.Notice) bool {
		return slices.ContainsFunc(senders, func(p store.Player) bool { return p.ID == n.Player })
	})
	if len(notices) > 0 {
		in.about = notices[max(own, 0)]
	}
	if done, err := in.takeUnsubscription(); done {
		return IntakeDone, err
	}
	if in.letter.Bulk && own >= 0 && in.reading.Refusal == "" && !in.reading.Stray {
		return in.takeUnproven(senders, "mail.why_bulk", IntakeAutomatic)
	}
	if in.letter.Automatic {
		return in.ifOurs(IntakeAutomatic), nil
	}
	orderless := in.reading.Refusal == ordertext.NoOrders || in.reading.Stray
	if orderless {
		if outcome, err := in.takeRequest(senders, notices); outcome != "" || err != nil {
			return outcome, err
		}
	}
	switch {
	case len(notices) > 0 && in.about.IsLetter():
		return in.takeReplyToLetter(senders, own >= 0, orderless)
	case own >= 0:
		return in.takeAnswer(senders, own < len(typed))
	case len(senders) == 0 && len(notices) > 0:
		return in.takeFromElsewhere(len(typed) > 0)
	case !orderless: // another player's token is not theirs to use, and that player must not be shown these orders
		if outcome, err := in.takeUnproven(senders, "mail.why_no_token", ""); outcome != "" || err != nil {
			return outcome, err
		}
	}
	in.stranger = true
	return in.ifOurs(IntakeStranger), nil
}

func (in *intake) ifOurs(outcome Intake) Intake {
	if in.about.ID == 0 {
		return IntakeUnrelated
	}
	return outcome
}

// takeFromElsewhere acts on a player's token from an address that the club does not know, most
// often another spelling of theirs. All that it asks for is put to the registered address first.
func (in *intake) takeFromElsewhere(typedCode bool) (Intake, error) {
	in.stranger = true
	outcome, err := in.takeAnswer([]store.Player{{ID: in.about.Player}}, typedCode)
	if outcome != IntakeSealed {
		outcome = IntakeStranger
	}
	return outcome, err
}

// takeAnswer acts on a mail that bears its sender's token.
func (in *intake) takeAnswer(senders []store.Player, typedCode bool) (Intake, error) {
	t, err := in.Tournament(in.about.Tournament)
	if err != nil {
		return "", err
	}
	r, held := in.reading, in.about.Held
	edited := r.Quoted != nil && *r.Quoted != held.Orders && !typedCode // in the question's quotation
	confirms := in.about.Kind == store.NoticeQuestion && !edited &&
		(r.Refusal == ordertext.NoOrders && (typedCode || r.Agrees || r.Final) || r.Refusal == "" && r.Orders == held.Orders)
	is := DuelStatusIn(t.Tournament, in.about.Match, in.about.Number)
	switch open := is.asked && is.Attempt == in.about.Attempt; {
	case r.Stray && in.asksSomething():
		return in.relay()
	case !open && r.Refusal == "" && !confirms:
		if outcome, err := in.takeUnproven(senders, "mail.why_closed", IntakeNoted); outcome != IntakeNoted {
			return outcome, err
		}
		fallthrough
	case !open && (r.Refusal != ordertext.NoOrders || confirms):
		return in.refuse(refusal.Conflict("mail.closed"))
	case !open:
		return IntakeNoted, nil
	case in.letter.TooLarge:
		_, err := in.refuse(parse.ErrTooLarge())
		return IntakeUnreadable, err
	case r.Locked && !confirms:
		_, err := in.refuse(r.Err())
		return IntakeUnreadable, err
	case confirms:
		move := duels.Seal{Orders: held.Orders, Final: held.Final || r.Final, Received: held.Received}
		if in.stranger && held.From == in.sender() { // the question's token went to the registered address alone
			return in.sealAsHero(move)
		}
		return in.seal(t, move)
	case r.Refusal == "":
		return in.seal(t, duels.Seal{Orders: r.Orders, Final: r.Final, Received: in.received})
	case r.Refusal != ordertext.NoOrders:
		return in.refuse(r.Err())
	case in.about.Kind == store.NoticeQuestion && edited:
		return in.ask(t, in.offer(*r.Quoted), "mail.why_quoted")
	case in.about.Kind == store.NoticeQuestion && in.asksSomething():
		return in.relay()
	case in.about.Kind == store.NoticeQuestion:
		return in.refuse(refusal.Invalid("mail.not_confirmed"))
	default:
		return in.takeWords(t, is)
	}
}

// takeWords acts on an answer with no orders of its own: "final", "thanks", or orders typed into the quotation.
func (in *intake) takeWords(t club.Tournament, is DuelStatus) (_ Intake, err error) {
	var sealed duel.Orders
	if is.hasOrders() {
		if sealed, err = sealedOrders(in.Txn, in.about.JournalID, is.sealed); err != nil {
			return "", err
		}
	}
	// "Thanks" above an old receipt asks for nothing.
	quoted := in.reading.Quoted
	echoed := quoted != nil && in.about.Kind == store.NoticeReceipt && *quoted == in.about.Held.Orders && is.hasOrders() && !in.reading.Final
	switch {
	case quoted != nil && *quoted != sealed && !echoed:
		return in.ask(t, in.offer(*quoted), "mail.why_quoted")
	case !is.hasOrders() && !in.reading.Final && in.ownWords() != "":
		return in.relay()
	case !is.hasOrders():
		return in.refuse(in.reading.Err())
	case in.reading.Final && !is.sealed.Final:
		return in.seal(t, duels.Seal{Orders: sealed, Final: true, Received: in.received})
	default:
		return IntakeNoted, nil
	}
}

// takeUnproven acts on orders that come from a registered address with no token
// of an open duel. Anyone can forge that, so each duel that they may be for is
// sent a question. It returns otherwise if there is none.
func (in *intake) takeUnproven(senders []store.Player, why string, otherwise Intake) (Intake, error) {
	calls, err := openCalls(in.Txn, senders)
	if err != nil {
		return "", err
	}
	outcome := otherwise
	for _, call := range calls {
		if call.Queued.After(in.received) {
			continue
		}
		t, err := in.Tournament(call.Tournament)
		if err != nil {
			return "", err
		}
		if in.about = call; in.reading.Refusal != "" {
			return in.refuse(in.reading.Err())
		}
		if outcome, err = in.ask(t, in.offer(in.reading.Orders), why); err != nil {
			return "", err
		}
	}
	return outcome, nil
}

// offer returns the move that the mail would make with some orders.
func (in *intake) offer(orders duel.Orders) duels.Seal {
	return duels.Seal{Orders: orders, Final: in.reading.Final, Received: in.received}
}

const whyOtherAddress = "mail.why_other_address"

// ask offers orders back to their player, if they could count.
func (in *intake) ask(t club.Tournament, move duels.Seal, why string) (Intake, error) {
	if err := move.Orders.Check(duel.Budget(t.Entrant(in.about.Number).Budget)); err != nil {
		return in.refuse(duels.Refusal(err))
	}
	if m := t.Match(in.about.Match); m.Overdue(move.Received) {
		return in.refuse(refusal.Conflict("sealing.late", locale.Time("received", move.Received), locale.Time("deadline", m.Deadline)))
	}
	n, p, err := in.reply(store.NoticeQuestion)
	if err != nil {
		return "", err
	}
	n.Detail, n.Held = p.T(why, locale.Text("address", in.sender())), store.Held{Orders: move.Orders, Final: move.Final, Received: move.Received}
	if in.stranger {
		n.Held.From, n.Held.Clear = in.sender(), why == whyOtherAddress
	}
	return IntakeAsked, queueAnswer(in.Txn, n)
}

// seal takes orders, or offers them back if they come from an unknown address.
func (in *intake) seal(t club.Tournament, move duels.Seal) (Intake, error) {
	if in.stranger {
		return in.ask(t, move, whyOtherAddress)
	}
	return in.sealAsHero(move)
}

func (in *intake) sealAsHero(move duels.Seal) (Intake, error) {
	in.By = club.AsPlayer(in.about.Player)
	if err := play(in.Txn, in.about, move); err != nil {
		return in.refuse(err)
	}
	return IntakeSealed, in.addressReceipt()
}

// play seals orders for the entrant and duel of a notice. A duel refuses before it writes anything.
func play(txn *club.Txn, about store.Notice, move duels.Seal) error {
	_, err := txn.RunAction(about.Tournament, func(act *club.Action) error {
		move.Side = act.Edit.Match(about.Match).SideOf(about.Number)
		return act.Play(club.Move{Match: about.Match, Move: move})
	})
	return err
}

// addressReceipt makes the receipt that sealing has just queued an answer to this mail.
func (in *intake) addressReceipt() error {
	notices, err := in.Store.NoticesAbout(in.about.JournalID, in.about.Number, in.about.Match, in.about.Attempt)
	if len(notices) == 0 || notices[0].Kind != store.NoticeReceipt || notices[0].State != store.NoticeWaiting {
		return err
	}
	reply, _, err := in.reply(store.NoticeReceipt)
	if err != nil {
		return err
	}
	receipt := notices[0]
	receipt.Position, receipt.Answers, receipt.Held.Pasted = reply.Position, reply.Answers, in.pasted
	return in.Store.SaveNotice(receipt)
}

// refuse tells the player of a refusal, and passes any other error on.
func (in *intake) refuse(cause error) (Intake, error) {
	refused, ok := refusal.As(cause)
	if !ok {
		return "", cause
	}
	n, p, err := in.reply(store.NoticeRefusal)
	if err != nil {
		return "", err
	}
	if n.Detail, n.Held.Pasted = refused.Text(p), in.pasted; in.stranger {
		n.Detail += "\n" + p.T("mail.from_other_address", locale.Text("address", in.sender()))
	}
	return IntakeRefused, queueAnswer(in.Txn, n)
}

// reply starts an answer. It goes to the registered address that wrote, never to a Reply-To.
func (in *intake) reply(kind store.NoticeKind) (store.Notice, *locale.Printer, error) {
	a := in.about
	n := store.Notice{Kind: kind, JournalID: a.JournalID, Number: a.Number, Player: a.Player, Match: a.Match, Attempt: a.Attempt}
	n.Answers = in.messageID()
	player, err := in.Store.Player(a.Player)
	if err != nil {
		return n, nil, err
	}
	addresses, err := in.Store.AddressStates(a.Player)
	n.Position = positionOf(addresses, in.letter.From)
	return n, printerFor(in.Txn, player), err
}

// messageID returns the mail's id, unless it is too long to answer with.
func (in *intake) messageID() string {
	const longest = 250
	if len(in.letter.MessageID) > longest {
		return ""
	}
	return in.letter.MessageID
}

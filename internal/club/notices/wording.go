package notices

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/games/duels/ordertext"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// tableRows is how much of a final table is mailed, besides the reader's own row.
const tableRows = 32

// A wording is a notice being put into its player's language, as things now stand.
type wording struct {
	store.Notice
	t       club.Tournament
	m       *tournament.Match // nil for the final table
	p       *locale.Printer
	site    string         // "" if the club has no public address
	worth   seasons.Prices // once the tournament is over
	private string         // the path of the player's page
	secrets bool           // it is for its player's eyes
	direct  bool           // it is no mail, so cannot be answered as one
	doc     document.Document
}

func printerFor(txn *club.Txn, player store.Player) *locale.Printer {
	return locale.NewPrinter(cmp.Or(player.Language, txn.Settings.Language), txn.Settings.Zone)
}

// wordNotice writes a notice out. Without secrets, it says nothing of orders that are not public.
func wordNotice(txn *club.Txn, n store.Notice, secrets bool) (_ Mail, err error) {
	var t club.Tournament
	if n.JournalID != 0 {
		if t, err = txn.Tournament(n.Tournament); err != nil {
			return Mail{}, err
		}
	}
	player, err := txn.Store.Player(n.Player)
	if err != nil {
		return Mail{}, err
	}
	addresses, err := txn.Store.AddressStates(n.Player)
	if err != nil {
		return Mail{}, err
	}
	l := wording{Notice: n, t: t, p: printerFor(txn, player), site: txn.Club.Site(), private: club.PrivatePath(player.Link), secrets: secrets}
	mail := Mail{
		ID: n.ID, Hero: player.Name, Language: l.p.Language(), Sender: txn.Settings.Title(), To: addressFor(n, addresses), Bulk: optional(n),
		Answers: n.Answers, Queued: n.Queued, State: n.State, Due: n.Due, Fault: n.Fault, Direct: n.Direct,
	}
	mail.Unconfirmed = mail.To == "" && len(addresses) > 0
	l.say("mail.hello", locale.Text("name", player.Name))
	subject, err := l.write(txn)
	if err != nil {
		return Mail{}, err
	}
	if mail.Subject = l.p.Say(subject); secrets || n.Kind != store.NoticeQuestion { // a question's token is the code that seals its orders
		mail.Token, mail.Subject = n.Token, mail.Subject+" ["+n.Token+"]"
	}
	if mail.Bulk {
		if l.say("letter.how_to_stop"); l.site != "" {
			mail.Unsubscribe = l.site + LetterPath(n.Token)
		}
	}
	l.add(ordertext.Signature + mail.Sender)
	mail.Body = l.doc.Render(document.Text)
	return mail, nil
}

// write writes the body of the notice, and returns its subject.
func (l *wording) write(txn *club.Txn) (subject locale.Message, err error) {
	if l.JournalID != 0 && l.t.Finished() {
		if l.worth, err = seasons.PricesIn(txn, l.t.Summary()); err != nil {
			return subject, err
		}
	}
	if l.IsLetter() {
		return l.letter(txn)
	}
	return l.duel(), nil
}

// duel writes the body of a notice to a duellist, and returns its subject.
func (l *wording) duel() locale.Message {
	about := locale.Verbatim(l.t.Title)
	if DuelStatusIn(l.t.Tournament, l.Match, l.Number).Attempt > 0 {
		l.m = l.t.Match(l.Match)
		about = locale.M("mail.about", locale.Text("title", l.t.Title), locale.Sub("round", l.t.RoundName(l.m.Round, l.m.Stage)))
	}
	l.body()
	key := "mail.subject_" + string(l.Kind)
	switch {
	case l.Kind == store.NoticeRelayed && DuelStatusIn(l.t.Tournament, l.Match, l.Number).Awaited():
		key = "mail.subject_relayed_no_orders"
	case l.Kind == store.NoticeTable, l.Kind == store.NoticeRelayed:
	case l.m == nil:
		key = "letter.subject_undone"
	case l.Kind == store.NoticeResult:
		key = l.outcomeSubject()
	}
	return locale.M(key, locale.Sub("about", about))
}

// outcomeSubject returns the key of the subject for news of how a match has ended, if it still has.
func (l *wording) outcomeSubject() string {
	switch {
	case l.m.Voided || l.t.Cancelled != nil:
		return "mail.subject_voided"
	case l.m.Open():
		return "mail.subject_taken_back"
	default:
		return "mail.subject_result"
	}
}

func (l *wording) add(text string) { l.doc.Add(document.Paragraph{Text: text}) }

func (l *wording) say(key string, args ...locale.Arg) { l.add(l.p.T(key, args...)) }

// link points to a page of the site, if players can reach it.
func (l *wording) link(key, path string) {
	if l.site != "" {
		l.say(key)
		l.doc.Add(document.Code(l.site + path))
	}
}

func (l *wording) body() {
	switch {
	case l.Kind == store.NoticeTable:
		l.table()
	case l.Kind == store.NoticeRelayed:
		l.relayed()
	case l.m == nil:
		l.say("mail.undone")
	case l.Kind == store.NoticeResult, l.Kind == store.NoticeReplay:
		l.result()
	case l.Kind == store.NoticeReceipt:
		l.receipt()
	case (l.Kind == store.NoticeQuestion || l.Kind == store.NoticeRefusal) && !l.secrets:
		l.say("mail.hidden")
	case l.Kind == store.NoticeQuestion:
		l.add(l.Detail)
		l.add(l.p.Say(ordertext.Write(l.Held.Orders)))
		if l.Held.Final {
			l.say("mail.would_be_final")
		}
		l.say("mail.question", l.opponent(), locale.Text("code", l.Token))
		if !l.m.Overdue(l.Queued) { // the match is held for the answer
			l.deadline()
		}
	case l.Kind == store.NoticeRefusal:
		l.say("mail.refused")
		l.add(l.Detail)
		l.request()
	default:
		l.say("mail.opening_"+string(l.Kind), l.opponent(), locale.Text("title", l.t.Title))
		l.request()
	}
}

func (l *wording) opponent() locale.Arg {
	return locale.Text("opponent", l.t.Name(l.m.Opponent(l.Number)))
}

func (l *wording) deadline() {
	if l.m.Deadline.IsZero() {
		l.say("mail.no_deadline")
		return
	}
	l.say("mail.deadline", locale.Time("deadline", l.m.Deadline), locale.Text("zone", l.p.Zone().String()))
}

// request asks for orders, if they are still taken. Its template holds no
// figure that could be read back as orders.
func (l *wording) request() {
	is := DuelStatusIn(l.t.Tournament, l.Match, l.Number)
	play, ok := l.m.Play().(duels.Play)
	if !ok || !is.asked || is.Attempt != l.Attempt || is.sealed.Final {
		return
	}
	side := l.m.SideOf(l.Number)
	own := play.Budget(side)
	if is.hasOrders() {
		l.say("mail.orders_stand", locale.Time("received", is.sealed.Received))
	}
	l.say("mail.budget", locale.Int("attack", own.Attack), locale.Int("defence", own.Defence), l.opponent(), locale.Text("other", play.Budget(side.Other()).String()))
	l.say("mail.template")
	l.deadline()
	if play.First() != side {
		l.say("mail.may_be_final")
	}
	missing := cmp.Or(play.Setup.Options[duels.OptionMissing], duels.MissingForfeit)
	switch play.First() {
	case side:
		missing = duels.MissingForfeit
		l.say("mail.you_seal_first")
	case side.Other():
		l.say("mail.organiser_sealed", l.opponent())
		l.doc.Add(document.Code(play.Seals[side.Other().Index()].Seal.String()))
	default:
	}
	for _, warning := range play.Warnings(l.t.View(l.p, l.t.Labels, l.m, l.t.Seat(club.Actor{}, l.m))) {
		l.add(l.p.Say(warning))
	}
	if is.Awaited() {
		l.say("mail.missing_" + missing)
	}
	l.link("mail.private_link", l.private)
}

func (l *wording) receipt() {
	l.say("mail.receipt", l.opponent(), locale.Time("received", l.Held.Received))
	if l.secrets {
		l.add(l.p.Say(ordertext.Write(l.Held.Orders)))
	}
	l.say("mail.seal")
	l.doc.Add(document.Code(l.Detail))
	if l.Held.Final {
		l.say("mail.is_final")
	} else if l.m.Open() && len(l.m.Attempts) == l.Attempt {
		l.say("mail.may_change")
		l.deadline()
	}
}

func (l *wording) result() {
	if l.Kind == store.NoticeReplay {
		l.say("mail.replay", l.opponent())
	} else if l.m.Open() && l.t.Cancelled == nil {
		l.say("mail.taken_back", l.opponent())
	}
	account := l.t.Report(l.p, l.m)
	l.doc.Add(document.Heading(account.Title))
	l.doc.Add(account.Blocks...)
	l.link("mail.match_link", "/t/"+l.t.ID+"/m/"+strconv.Itoa(l.m.ID))
	l.fingerprint()
}

func (l *wording) fingerprint() {
	l.say("mail.fingerprint", locale.Int("entry", l.t.Last().Seq))
	l.doc.Add(document.Code(l.t.Fingerprint().String()))
}

// earned returns the season points of an award, by the season's own scale once that can apply.
func (l *wording) earned(award terms.Award) exact.Number {
	if points, priced := l.worth[l.Number]; priced {
		return points
	}
	return exact.Whole(award.Points)
}

func (l *wording) table() {
	table := document.Table{Columns: []document.Column{
		{Title: l.p.T("mail.rank"), Numeric: true}, {Title: l.p.T("mail.hero")}, {Title: l.p.T("mail.points"), Numeric: true},
	}}
	if l.IsLetter() {
		l.Number, table.Columns[1].Title = l.t.EntrantOf(l.Player), l.p.T("public.name")
	}
	var own terms.Award
	otherPool := func(row tournament.Standing) bool { return row.Pool != l.t.Entrant(l.Number).Pool }
	for i, row := range slices.DeleteFunc(l.t.Standings(), otherPool) {
		if row.Entrant == l.Number {
			own = row.Award
		}
		if row.Rank > 0 && (i < tableRows || row.Entrant == l.Number) {
			table.Rows = append(table.Rows, []string{strconv.Itoa(row.Rank), l.t.Name(row.Entrant), l.p.Exact(row.Points)})
		}
	}
	l.say("mail.table", locale.Text("title", l.t.Title))
	l.doc.Add(table)
	if l.t.Season != "" {
		l.say("mail.season_points", locale.ExactCount(l.earned(own)), locale.Text("season", l.t.SeasonTitle))
		l.link("mail.season_link", "/seasons/"+l.t.Season)
	}
	l.gains(own)
	l.fingerprint()
}

func (l *wording) gains(own terms.Award) {
	var gains []string
	if own.Attack > 0 {
		gains = append(gains, l.p.T("mail.gain_attack", locale.Count(own.Attack)))
	}
	if own.Defence > 0 {
		gains = append(gains, l.p.T("mail.gain_defence", locale.Count(own.Defence)))
	}
	if len(gains) > 0 {
		l.say("mail.gains", locale.List("gains", gains))
	}
}

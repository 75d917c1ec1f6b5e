package player

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/members"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// privateRecord is how many of a player's latest tournaments their page looks back on.
const privateRecord = 5

type privateView struct {
	club.Player
	URL            string
	Unreachable    locale.Message // why mail may not reach them
	Turns          []privateTurn  // those with something to do first
	Waits          []privateWait  // tournaments in which they have no match to play
	Entries        []ownEntry
	Record         []club.Appearance      // the latest
	Matches        []view.ProfileMatch    // the latest
	StandingOrders *heroes.StandingOrders // nil unless they play duels
	Wounds         *view.WoundRegister
	Discord        *discordCard
	Openings       []opening
	WaitingLists   []club.Summary
	challengesView
}

// A privateTurn is a match that the player has to play.
type privateTurn struct {
	*tournament.Match
	T          view.PublicTournament
	URL        string
	Opponent   view.PublicEntrant
	Awaited    bool // the player has yet to make their move
	Late       bool
	AtDeadline locale.Message // what becomes of a duellist who has sent no orders by then
	Disputed   bool
	Warnings   []locale.Message // about what has been reported, or the fighters
	Narrated   bool             // its moves follow one another, and none is changed
	Forms      []privateForm
	Place      *place // nil in a friendly
	// The report so far: its first block, which sums it up, and the rest.
	State, Rest document.Document
}

type privateForm struct {
	game.Form
	Action string
}

type privateWait struct {
	club.Summary
	Why   locale.Message
	Row   *tournament.Standing // nil unless they have a rank to speak of
	Place *place               // nil if they can change nothing
}

// ownPath returns the address of the player's page.
func ownPath(r *page.Request) string { return club.PrivatePath(r.Path("token")) }

func showPrivate(r *page.Request) (err error) {
	contact, err := contacts.Of(r.Ctx, r.Club, r.Actor, r.Player.ID)
	if err != nil {
		return err
	}
	data := privateView{Player: r.Player, URL: ownPath(r), Unreachable: addressWarning(contact.Addresses...)}
	live, err := seasons.Appearances(r.Ctx, r.Club, r.Player.ID, true, club.Page{})
	if err != nil {
		return err
	}
	if data.challengesView, err = challengesOf(r); err != nil {
		return err
	}
	for _, a := range live {
		if err := addTurn(r, &data, a); err != nil {
			return err
		}
	}
	if data.Openings, err = openingsOf(r); err != nil {
		return err
	}
	if data.WaitingLists, err = members.WaitingLists(r.Ctx, r.Club, r.Player.ID); err != nil {
		return err
	}
	if data.Entries, err = ownEntries(r, live); err != nil {
		return err
	}
	if data.Record, err = seasons.Appearances(r.Ctx, r.Club, r.Player.ID, false, club.Page{Limit: privateRecord}); err != nil {
		return err
	}
	if data.Matches, err = view.LatestMatches(r, r.Player.ID, data.Record); err != nil {
		return err
	}
	appearances := slices.Concat(live, data.Record)
	data.Record = slices.DeleteFunc(data.Record, func(a club.Appearance) bool { return tournament.TraitsOf(a.Tournament.Format).Friendly })
	data.Matches = slices.DeleteFunc(data.Matches, func(m view.ProfileMatch) bool {
		return slices.ContainsFunc(data.Turns, func(turn privateTurn) bool { return turn.URL == m.URL })
	})
	if played.OnBudgets(r.Club, appearances) {
		standing, err := heroes.StandingOrdersOf(r.Ctx, r.Club, r.Actor, r.Player.ID)
		if err != nil {
			return err
		}
		data.StandingOrders = &standing
	}
	if data.Wounds, err = view.WoundsOfPlayer(r, r.Player.ID, view.Today(r)); err != nil {
		return err
	}
	if data.Discord, err = discordCardOf(r); err != nil {
		return err
	}
	return r.Render("private", data)
}

// addTurn tells the player where they stand in a tournament that is not over.
func addTurn(r *page.Request, data *privateView, a club.Appearance) error {
	found, err := r.Club.TournamentAt(r.Ctx, a.Heading)
	if err != nil {
		return err
	}
	t := view.TournamentOf(r, found)
	entrant := t.EntrantOf(r.Player.ID)
	m := t.OpenMatchOf(entrant)
	if m == nil {
		if t.Tables() && !t.Started() {
			if t.Programme, err = registration.ProgrammeOf(r.Ctx, r.Club, t.Summary()); err != nil {
				return err
			}
		}
		wait := waitIn(t, a.Tournament, entrant)
		wait.Place = placeIn(r, t, entrant)
		data.Waits = append(data.Waits, wait)
		return nil
	}
	action := fmt.Sprintf("%s/t/%s/m/%d", data.URL, t.ID, m.ID)
	if i := slices.IndexFunc(data.Challenges, func(ch ownChallenge) bool { return ch.Tournament == t.ID }); i >= 0 {
		action = data.Challenges[i].URL + "/play"
	}
	turn, err := turnIn(r, t, m, action)
	if err != nil {
		return err
	}
	at := len(data.Turns)
	if turn.Awaited {
		at = 0
	}
	data.Turns = slices.Insert(data.Turns, at, turn)
	return nil
}

// turnIn returns an open match as the player sees it, with forms that are sent to action.
func turnIn(r *page.Request, t view.PublicTournament, m *tournament.Match, action string) (privateTurn, error) {
	entrant, seat := t.EntrantOf(r.Player.ID), t.Seat(r.Actor, m)
	turn := privateTurn{
		Match: m, T: t, URL: t.LineOf(m).URL, Opponent: t.PublicEntrantOf(m.Opponent(entrant)), Place: placeIn(r, t, entrant),
		Awaited: m.Play().Progress().Awaited[seat.Side.Index()], Late: !t.Tables() && m.Overdue(r.Club.Now()),
	}
	if play, ok := m.Play().(duels.Play); ok && turn.Awaited && !m.Deadline.IsZero() {
		turn.AtDeadline = play.WithoutOrders(seat.Side)
	}
	if t.Tables() {
		turn.Disputed, turn.Warnings = m.Play().Progress().Disputed, t.Warnings(r.Printer, m, seat)
	}
	shown := m.Play()
	_, turn.Narrated = shown.(game.Narrated)
	if account, ok := bouts.AccountOf(shown); ok && !account.Begun() {
		b, err := fighters.FindBout(r.Ctx, r.Club, fighters.BoutRef{Tournament: t.ID, Match: m.ID})
		if err != nil {
			return turn, err
		}
		shown, turn.Warnings = b.Match.Play(), t.Warnings(r.Printer, m, seat)
		for _, fitness := range b.Unfit {
			if !m.Deadline.IsZero() {
				fitness = locale.M("bout_sheet.waits_to_heal", locale.Sub("fitness", fitness))
			}
			turn.Warnings = append(turn.Warnings, fitness)
		}
	}
	if blocks := shown.Report(t.View(r.Printer, t.Labels, m, seat)).Blocks; len(blocks) > 0 {
		turn.State.Blocks, turn.Rest.Blocks = blocks[:1], blocks[1:]
	}
	for _, form := range t.Forms(r.Printer, t.Labels, m, seat) {
		query := url.Values{"form": {form.ID}, "attempt": {strconv.Itoa(len(m.Attempts))}}
		turn.Forms = append(turn.Forms, privateForm{Form: form, Action: action + "?" + query.Encode()})
	}
	return turn, nil
}

func waitIn(t view.PublicTournament, summary club.Summary, entrant int) privateWait {
	var row tournament.Standing
	for _, standing := range t.Standings() {
		if standing.Entrant == entrant {
			row = standing
		}
	}
	wait, played := privateWait{Summary: summary}, t.MatchesOf(entrant)
	if row.Rank != 0 && len(played) > 0 && t.Traits().ByPoints {
		wait.Row = &row
	}
	switch e := t.Entrant(entrant); {
	case e == nil || e.Withdrawn:
		wait.Why = locale.M("private.withdrawn")
	case !t.Started():
		wait.Why = locale.M("private.not_drawn")
	case row.Out:
		wait.Why = locale.M("private.out")
	case t.Round() == t.Rounds() && !t.Traits().Eliminates:
		wait.Why = locale.M("private.done")
	case len(played) > 0 && played[len(played)-1].Unopposed():
		wait.Why = locale.M("private.bye")
	default:
		wait.Why = locale.M("private.next_draw")
	}
	return wait
}

func showOwnOrders(r *page.Request) error {
	return view.ShowStandingOrders(r, r.Player, ownPath(r))
}

func leaveOwnOrders(r *page.Request) error {
	return view.LeaveStandingOrders(r, r.Player, ownPath(r))
}

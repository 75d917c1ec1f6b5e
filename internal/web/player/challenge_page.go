package player

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/chart"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
	"github.com/arbitre-club/arbitre/rules/duel"
)

type challengeView struct {
	ownChallenge
	Back, Pulse string
	Sequel      *ownChallenge // a later one between the same two, which is live

	// Once it is accepted:
	Turn    *privateTurn      // nil unless its match is open
	Story   document.Document // what its players have to read before their next move
	Picture *chart.Duel       // of the latest orders opened
	Attempt int               // that the picture shows
	Report  document.Document
	Public  string // its match's public page
	Summary locale.Message
	Result  string // see [view.ResultFor]; "" if it was voided
	Rating  *view.RatingChange
	Past    locale.Message
}

func showChallenge(r *page.Request) error {
	live, err := challenges.Live(r.Ctx, r.Club, r.Player.ID)
	if err != nil {
		return err
	}
	data := challengeView{Back: ownPath(r)}
	if data.Pulse, err = pulseOf(r, live); err != nil {
		return err
	}
	if data.ownChallenge, err = pathChallenge(r); err != nil {
		return err
	}
	for _, other := range live {
		if sequel := ownChallengeOf(r, other); other.ID != data.ID && other.Game == data.Game && sequel.Rival == data.Rival {
			data.Sequel = &sequel
		}
	}
	if data.Tournament != "" {
		if err := data.addMatch(r); err != nil {
			return err
		}
	}
	return r.Render("challenge", data)
}

func (data *challengeView) addMatch(r *page.Request) error {
	found, err := r.Club.Tournament(r.Ctx, data.Tournament)
	if err != nil {
		return err
	}
	t, m := view.TournamentOf(r, found), found.Match(1)
	line := t.LineOf(m)
	data.Public, data.Report = line.URL, t.Report(r.Printer, m)
	if t.Cancelled != nil {
		data.Summary = locale.M("friendly.voided", locale.Text("reason", t.Labels.Reason(t.Cancelled.Reason)))
		return nil
	}
	for i, attempt := range slices.Backward(m.Attempts) {
		if play, ok := attempt.(duels.Play); ok && play.Opened != nil {
			data.Attempt = i + 1
			data.Picture = view.DuelPicture(r.Printer, line.Names, [2]duel.Orders{play.Opened.Sides[0].Orders, play.Opened.Sides[1].Orders})
			break
		}
	}
	_, narrated := m.Play().(game.Narrated)
	if m.Open() {
		turn, err := turnIn(r, t, m, data.URL+"/play")
		if err != nil {
			return err
		}
		if data.Turn = &turn; narrated {
			data.Story.Blocks = slices.Concat(data.Turn.State.Blocks, data.Turn.Rest.Blocks)
			data.Turn.State, data.Turn.Rest = document.Document{}, document.Document{}
		}
		data.Past, err = view.PastMeetings(r, t, m)
		return err
	}
	if narrated {
		data.Story, data.Report = data.Report, document.Document{}
	}
	entrant := t.EntrantOf(r.Player.ID)
	changes, err := view.RatingChanges(r, t, m)
	data.Summary, data.Result, data.Rating = m.Summary(t.Labels), view.ResultFor(entrant, m), changes[m.SideOf(entrant).Index()]
	return err
}

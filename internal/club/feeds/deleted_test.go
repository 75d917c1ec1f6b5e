package feeds_test

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/feeds"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestFeedsHearThatADrawnTournamentIsDeleted(t *testing.T) {
	t.Parallel()
	c, ctx, referee := clubtest.New(t), t.Context(), club.Terminal()
	must(0, c.ChangeSettings(ctx, referee, club.SettingsChange{Language: new("en")}))
	create := func(id string) {
		plan := c.Plan(id, "duel", terms.Knockout, "Aude", "Brice")
		plan.Title = "Aude’s " + id
		c.Create(plan)
	}
	create("cup")
	create("draft")
	// The carrier below stands for every server.
	must(feeds.AddWebhook(ctx, c.Club, referee, "http://127.0.0.1/hook"))
	for i, choice := range []feeds.Choice{{Competitions: true}, {Tournaments: []string{"cup"}}, {Friendlies: true}} {
		must(0, feeds.AddChannel(ctx, c.Club, referee, "http://127.0.0.1/api/webhooks/1/key"+strconv.Itoa(i), "", choice))
	}
	heard := func() (all []string) {
		for _, id := range must(feeds.Due(ctx, c.Club)) {
			_, _, err := feeds.Deliver(ctx, c.Club, id, func(_ context.Context, m feeds.Message) *feeds.Failure {
				all = append(all, strings.Join(strings.Fields(fmt.Sprintln(id, m.Event.Type, m.Event.Tournament, m.Text)), " "))
				return nil
			})
			must(0, err)
		}
		return all
	}
	c.Must(refereeing.Draw(ctx, c.Club, referee, "cup", time.Time{}))
	heard()
	must(0, registration.Delete(ctx, c.Club, referee, "draft", true))
	must(0, registration.Delete(ctx, c.Club, referee, "cup", true))
	aude := must(c.PlayerNamed(ctx, "Aude")).ID
	must(privacy.Erase(ctx, c.Club, referee, aude, true))
	post := " ## " + must(c.Player(ctx, aude)).Name + "’s cup This tournament is deleted, and its draw will not be played."
	if got, want := heard(), []string{"1 tournament.deleted cup", "2" + post, "3" + post}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	create("cup") // another, which nobody has chosen
	c.Must(refereeing.Draw(ctx, c.Club, referee, "cup", time.Time{}))
	if got := heard(); len(got) != 3 || !strings.HasPrefix(got[2], "2 ") {
		t.Errorf("of a namesake, they hear %q", got)
	}
}

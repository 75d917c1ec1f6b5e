package discord_test

import (
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/outside"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/discord/discordtest"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// startCup draws a knockout of duels.
func (f *fixture) startCup(names ...string) {
	n := f.Plan("cup", "duel", terms.Knockout, names...)
	n.Title = "cup"
	f.Create(n)
	f.Must(refereeing.Draw(f.t.Context(), f.Club.Club, referee, "cup", time.Time{}))
}

func TestACodeServesOnceAndNotForLong(t *testing.T) {
	f := connected(t)
	user, other := f.discord.User("athos", "fr"), f.discord.User("other", "de")
	user.Command("rencontre").Says(privately, "Liez d’abord")
	old := f.code("Athos")
	f.SetTime(f.Now().Add(2 * outside.CodeLife))
	for _, code := range []string{old, "1-AAAAAAAAAA", "99-AAAAAAAAAA", "nonsense"} {
		other.Command("link", "code", code).Says(privately, "That code is wrong")
	}
	code := f.code("Athos")
	f.SetTime(f.Now().Add(outside.CodeLife))
	user.Command("lier", "code", " "+strings.ToLower(code)).Says(privately, "Vous jouez désormais Athos")
	other.Command("link", "code", code).Says(privately, "That code is wrong")
	user.Command("délier").Says(privately, "Le compte Discord d’Athos est délié")
	user.Command("jouer").Says(privately, "Liez d’abord")
	other.Command("link", "code", code).Says(privately, "That code is wrong")
}

func TestAClaimCountsOnlyOnceTheRefereeApproves(t *testing.T) {
	f, ctx := connected(t), t.Context()
	f.player("Athos")
	porthos := f.player("Porthos")
	user := f.discord.User("someone", "en-US")
	equal(t, user.Suggestions("link", "name", "THOS"), []string{"Athos", "Porthos"})
	user.Command("link", "name", "Athos").Says(privately, "has been asked")
	user.Command("match").Says(privately, "First link")

	// The request that the referee is looking at has been replaced by another.
	user.Command("link", "name", "Porthos").Says(privately, "has been asked")
	if err := outside.Answer(ctx, f.Club.Club, referee, 1, true); err == nil {
		t.Error("a request that was replaced could be approved")
	}
	f.check(outside.Answer(ctx, f.Club.Club, referee, 2, true))
	user.Command("match").Says(privately, "no match")

	data, err := privacy.Export(ctx, f.Club.Club, referee, porthos)
	f.check(err)
	equal(t, data.OutsideIDs[0].ID, user.ID)
	if _, err := contacts.MergePlayers(ctx, f.Club.Club, referee, porthos, f.player("Athos")); err != nil {
		t.Fatal(err)
	}
	user.Command("wounds").Says(inChannel, "Athos")
	_, err = privacy.Erase(ctx, f.Club.Club, referee, f.player("Athos"), true)
	f.check(err)
	user.Command("match").Says(privately, "First link")
}

func TestOneUserMayPlaySeveralPlayers(t *testing.T) {
	f := connected(t)
	user := f.link("Athos")
	user.Command("link", "code", f.code("Porthos")).Says(privately, "You now play Porthos")
	f.startCup("Athos", "Porthos", "Aramis", "Planchet")
	user.Command("challenge", "opponent", "Aramis", "game", "bout").Says(privately, "You play Athos and Porthos")
	user.Command("challenge", "opponent", "Aramis", "game", "bout", "as", "porthos").Says(inChannel, "Porthos")
	card := user.Command("orders").Says(privately, "Porthos: Your move")
	user.Press(card, "Your orders").Modal().Submit(strong.attack, strong.defence).Says(privately, "Porthos: Nothing to do")
	f.link("Aramis").Press(card, "Your orders").Says(privately, "Things have moved on")
}

func TestRefusedOrdersComeBackAsTheyWereTyped(t *testing.T) {
	f := connected(t)
	f.startCup("Athos", "Porthos")
	athos := f.link("Athos")
	form := athos.Command("orders").Modal()
	equal(t, form.Boxes[0].Hint, "5 numbers that add up to 21, with spaces between them")
	refused := form.Submit("7 6 6 1", strong.defence, "true").Says(privately, "5 numbers are due, and there are 4")
	form = athos.Press(refused, "Correct it").Modal()
	equal(t, form.Boxes[0].Value, "7 6 6 1")
	form.Submit("7 6 6 1 9").Says(privately, "21")
	form.Submit("7-6-6-1-1", "6, 5, 5, 1, 1").Says(privately, "That is recorded")
	athos.Press(refused, "Correct it").Says(privately, "Things have moved on") // they were final
	for _, m := range f.discord.Messages() {
		equal(t, m.Seen, privately)
	}
}

func TestAFormForADrawThatWasUndoneIsRefused(t *testing.T) {
	f, ctx := connected(t), t.Context()
	f.startCup("Athos", "Porthos")
	form := f.link("Athos").Command("orders").Modal()
	f.Must(refereeing.Undo(ctx, f.Club.Club, referee, "cup", 0))
	f.Must(refereeing.Withdraw(ctx, f.Club.Club, referee, "cup", 2))
	f.Must(refereeing.Enter(ctx, f.Club.Club, referee, "cup", club.Entry{Name: "Aramis"}))
	f.Must(refereeing.Draw(ctx, f.Club.Club, referee, "cup", time.Time{}))
	form.Submit(strong.attack, strong.defence).Says(privately, "nothing was recorded")
	equal(t, len(f.tournament("cup").Match(1).Awaited()), 2)
}

// lose fills in the losses of one side of a slip.
func lose(form discordtest.Modal, box int, lost string) string {
	return strings.Replace(form.Boxes[box].Value, "\n", lost+"\n", 1)
}

func TestASlipIsReportedByOneAndConfirmedByTheOther(t *testing.T) {
	f, ctx := connected(t), t.Context()
	// This name has a colon and markup, and is too long for a label.
	const general = "Général: *le* très illustre et très redouté Tranche-Montagne"
	n := f.Plan("open", "battle", terms.Swiss)
	n.Title, n.Entries = "Open", []club.Entry{{Name: general, Sheet: game.Values{"total": "50"}}}
	f.Create(n)
	f.check(signups.Open(ctx, f.Club.Club, referee, "open", 8))
	users := [2]discordtest.User{f.discord.User("general", "fr"), f.link("Athos")}
	users[0].Command("lier", "code", f.code(general)).Says(privately, "Vous jouez")
	sheet := users[1].Press(users[1].Command("enter").Says(privately, "Which do you enter?"), "Open").Modal()
	equal(t, sheet.Boxes[0].Label, "Army")
	sheet.Submit("Franks", "40").Says(privately, "Open")
	f.Must(refereeing.Draw(ctx, f.Club.Club, referee, "open", time.Time{}))

	form := users[0].Command("résultat").Modal()
	equal(t, form.Boxes[1].Value, "Pertes\u00a0: \nTotal de l’armée\u00a0: 40\nCorps démoralisés\u00a0: \nEn déroute\u00a0: non")
	form.Submit(lose(form, 0, "3,5")+"\nChevaux : 2", lose(form, 1, "20")).Says(privately, "Chevaux")
	form.Submit(lose(form, 0, "3,5"), lose(form, 1, "20")).Says(privately, "C’est enregistré")
	card := users[1].Command("slip").Says(privately, "You are at table 1")
	users[1].Press(card, "Confirm").Says(inChannel, "wins")
	open := f.tournament("open")
	equal(t, open.Name(open.Match(1).Winner()), general)
	users[1].Command("standings").Says(inChannel, "2  Athos")
	users[1].Command("odds", "opponent", general).Says(inChannel, "Athos wins")
}

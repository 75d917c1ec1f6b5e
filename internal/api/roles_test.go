package api

import (
	"net/http"
	"regexp"
	"slices"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/arbitre-club/arbitre/internal/club"
)

const (
	strongOrders = `"attack":[7,6,6,1,1],"defence":[6,5,5,1,1]`
	weakOrders   = `"attack":[1,1,1,9,9],"defence":[1,1,1,8,7]`
	slip         = `{"a":{"lost":3.5},"b":{"lost":4.5}}`
)

// secrets matches an address, an API token, or strongOrders however they are written.
var secrets = regexp.MustCompile(`private\.example|arbitre_[a-z0-9]{20}|7\D{1,3}6\D{1,3}6\D{1,3}1\D{1,3}1\b`)

// A sample is a request that an operation accepts in the club of walkFixture.
// What players may do, it does for Athos.
type sample struct{ path, body string }

var samples = map[string]sample{
	"calculate-duel":   {"/calculators/duel", `{"a":{` + weakOrders + `},"b":{` + weakOrders + `}}`},
	"calculate-bout":   {"/calculators/bout", `{"passes":1,"dice":[{"a":[2,5,11],"b":[12,6,3],"location":14}]}`},
	"calculate-odds":   {"/calculators/odds", `{"a":{"strength":2}}`},
	"calculate-battle": {"/calculators/battle", `{"a":{"total":50},"b":{"total":50}}`},
	"list-games":       {path: "/games"},
	"list-tournaments": {path: "/tournaments"},
	"get-tournament":   {path: "/tournaments/duels"},
	"list-entrants":    {path: "/tournaments/duels/entrants"},
	"list-standings":   {path: "/tournaments/duels/standings"},
	"get-record":       {path: "/tournaments/duels/record"},
	"list-matches":     {path: "/tournaments/duels/matches"},
	"get-match":        {path: "/tournaments/duels/matches/1"},
	"list-bouts":       {path: "/bouts"},
	"get-bout":         {path: "/bouts/1"},
	"list-seasons":     {path: "/seasons"},
	"get-season":       {path: "/seasons/2026"},
	"list-players":     {path: "/players"},
	"get-player":       {path: "/players/1"},

	"create-tournament": {"/tournaments", `{"title":"Coupe d’hiver","game":"duel"}`},
	"enter":             {"/tournaments/battles/enter", `{"entrants":[{"name":"Planchet","email":"planchet@private.example"}]}`},
	"withdraw":          {"/tournaments/planned/withdraw", `{"name":"Athos"}`},
	"draw":              {"/tournaments/planned/draw", `{"deadline":"2026-03-20T20:00:00+01:00"}`},
	"close-matches":     {path: "/tournaments/bouts/close"},
	"close-match":       {path: "/tournaments/bouts/matches/1/close"},
	"undo":              {path: "/tournaments/battles/undo"},
	"seal-orders":       {"/tournaments/duels/matches/1/orders", `{"name":"Athos",` + weakOrders + `}`},
	"record-slip":       {"/tournaments/battles/matches/1/slip", slip},
	"submit-form":       {"/tournaments/bouts/matches/1/forms/word-a", `{"values":{"word":"fleuret"}}`},
	"award":             {"/tournaments/duels/matches/1/award", `{"winner":"Athos","reason":"Agreed"}`},
	"open-bout":         {"/bouts", `{"a":{"name":"Athos"},"b":{"name":"Porthos"},"roll":true}`},
	"add-word":          {"/bouts/1/word", `{"name":"Athos","word":"fleuret"}`},
	"roll-bout":         {"/bouts/1/roll", `{"through":1}`},
	"void-bout":         {"/bouts/1/void", `{"reason":"Wrong sheet"}`},
	"open-balance":      {"/seasons/2026/players/Athos/opening", `{"points":12,"budget":"22/18"}`},
	"adjust":            {"/seasons/2026/players/Athos/adjustments", `{"points":-2,"reason":"Late"}`},
}

// walkFixture has Athos facing Porthos, who has sealed orders, in every game. Aramis plays elsewhere.
func walkFixture(t *testing.T) *fixture {
	f := newFixture(t)
	f.start("duels", "duel", "knockout", "Athos", "Aramis", "Grimaud", "Porthos")
	f.start("bouts", "bout", "knockout", "Athos", "Porthos")
	f.start("battles", "battle", "swiss", "Athos", "Porthos")
	f.create("planned", "duel", "round-robin", "Athos", "Porthos", "Aramis")
	f.referee.post("/bouts", `{"a":{"name":"Athos"},"b":{"name":"Porthos"}}`).want(http.StatusCreated)
	f.player("Porthos").post("/tournaments/duels/matches/1/orders", `{`+strongOrders+`}`).want(http.StatusOK)
	return f
}

func (s *Server) operations() (all []*huma.Operation) {
	for _, item := range s.huma.OpenAPI().Paths {
		all = append(all, item.Get, item.Post)
	}
	return slices.DeleteFunc(all, func(op *huma.Operation) bool { return op == nil })
}

func TestEveryOperationForEveryRole(t *testing.T) {
	reading := walkFixture(t)
	operations := reading.server.operations()
	equal(t, "operations with a sample", len(samples), len(operations))
	for _, op := range operations {
		t.Run(op.OperationID, func(t *testing.T) {
			f := reading
			if op.Security != nil {
				f = walkFixture(t)
			}
			f.t = t
			f.tryEveryRole(op, samples[op.OperationID])
		})
	}
}

func (f *fixture) tryEveryRole(op *huma.Operation, s sample) {
	revoked := f.newToken("Old bot")
	f.check(f.club.RevokeToken(f.t.Context(), club.Terminal(), "old bot"))
	links := regexp.MustCompile(f.contact("Athos").Link + "|" + f.contact("Porthos").Link)
	try := func(role string, c client, status int) {
		before := f.revision()
		a := c.do(op.Method, s.path, s.body)
		if a.Code != status {
			f.t.Errorf("%s: status %d, want %d\n%s", role, a.Code, status, a.Body)
		}
		if changed, due := f.revision() != before, op.Security != nil && status < http.StatusBadRequest; changed != due {
			f.t.Errorf("%s: the club changed: %t, want %t", role, changed, due)
		}
		if leak := secrets.FindString(a.Body.String()) + links.FindString(a.Body.String()); leak != "" {
			f.t.Errorf("%s is shown %q", role, leak)
		}
		equal(f.t, role+" may read it from another site", a.Header().Get("Access-Control-Allow-Origin") == "*", op.Security == nil)
	}
	visitor, stranger, player := op.DefaultStatus, op.DefaultStatus, op.DefaultStatus
	if op.Security != nil {
		visitor, stranger = http.StatusUnauthorized, http.StatusForbidden
	}
	if len(op.Security) == 1 {
		player = http.StatusForbidden
	}
	try("a wrong token", f.visitor.bearing("wrong"), http.StatusUnauthorized)
	try("a revoked token", revoked, http.StatusUnauthorized)
	try("a visitor", f.visitor, visitor)
	try("another player", f.player("Aramis"), stranger)
	try("the player", f.player("Athos"), player)
	if len(op.Security) == 2 { // the player has just done it
		f = walkFixture(f.t)
	}
	try("a referee's token", f.referee, op.DefaultStatus)
}

func TestAPlayerCannotActForTheirOpponent(t *testing.T) {
	f := walkFixture(t)
	before, porthos := f.revision(), f.player("Porthos")
	for _, id := range []string{"seal-orders", "add-word"} {
		porthos.post(samples[id].path, samples[id].body).want(http.StatusForbidden)
	}
	porthos.post(samples["submit-form"].path, samples["submit-form"].body).want(http.StatusConflict)
	equal(t, "revision", f.revision(), before)
}

func TestSealedOrdersShowOnlyOnceOpened(t *testing.T) {
	f := walkFixture(t)
	pages := []string{"/tournaments/duels/matches/1", "/tournaments/duels/record"}
	for _, page := range pages {
		if leak := secrets.FindString(f.player("Porthos").get(page).want(http.StatusOK).Body.String()); leak != "" {
			t.Errorf("%s shows %q", page, leak)
		}
	}
	f.player("Athos").post(pages[0]+"/orders", `{`+weakOrders+`}`).want(http.StatusOK)
	f.referee.post(pages[0]+"/close", "").want(http.StatusOK)
	for _, page := range pages {
		if !secrets.MatchString(f.visitor.get(page).Body.String()) {
			t.Errorf("%s does not show the opened orders, or the pattern misses them", page)
		}
	}
}

func TestASignInCountsForNothingAndARemovedOrganisersTokensEnd(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	invitation, err := f.club.Invite(ctx, club.Terminal())
	f.check(err)
	signIn, err := f.club.AcceptInvitation(ctx, invitation, "Tréville", "un mot de passe solide")
	f.check(err)
	organiser, err := f.club.SignedIn(ctx, signIn)
	f.check(err)
	const body = `{"title":"Cup","game":"duel"}`
	f.visitor.with("Cookie", "arbitre_sign_in="+signIn).post("/tournaments", body).want(http.StatusUnauthorized)
	f.visitor.bearing(signIn).post("/tournaments", body).want(http.StatusUnauthorized)

	secret, err := f.club.NewToken(ctx, club.AsOrganiser(organiser.ID), "Their bot")
	f.check(err)
	f.visitor.bearing(secret).post("/tournaments", body).want(http.StatusCreated)
	f.check(f.club.RemoveOrganiser(ctx, club.Terminal(), "Tréville"))
	f.visitor.bearing(secret).post("/tournaments", body).want(http.StatusUnauthorized)
	f.referee.post("/tournaments", body).want(http.StatusCreated)
}

package scores_test

import (
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/scores"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func TestTheWorkingShowsFiguresAndNoFormula(t *testing.T) {
	t.Parallel()
	g, err := scores.Game{}.Under(`game = "score"
title = "Buts"
decimals = 1
figures = [{ key = "for", label = "Buts" }, { key = "gap", label = "Écart", formula = "me.for - them.for" }]
cases = [{ label = "victoire", when = "me.gap > 0", points = "min(3, me.gap)" }, { points = "2.5 + me.gap / 8" }]`)
	if err != nil {
		t.Fatal(err)
	}
	account, err := g.(scores.Game).Score([2]string{"Aude", "Brice"}, [2]game.Values{{"for": "5"}, {"for": "1"}})
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(account.Report(locale.NewPrinter(locale.French, time.UTC)).Render(document.Text)), " ")
	want := strings.Join([]string{
		"- Aude — Écart = 5 − 1 = 4, d’après « Buts » (5) et « Buts » de l’adversaire (1).",
		"- Aude — Cas 1 (victoire) retenu, d’après « Écart » (4).",
		"- Aude — Points = 3, d’après « Écart » (4).",
		"- Brice — Écart = 1 − 5 = −4, d’après « Buts » (1) et « Buts » de l’adversaire (5).",
		"- Brice — Cas 2, puisque aucun des précédents ne s’applique.",
		"- Brice — Points = 2,5 + (−4) ÷ 8 = 2, d’après « Écart » (−4).",
	}, " ")
	if !strings.Contains(got, want) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

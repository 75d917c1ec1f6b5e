package web

import (
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

func TestDuelCalculator(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.Open("/tools")
	b.Click("Calculateur de duel")
	b.Fill("a_name", "<script>[b]")
	b.Fill("Premier héros > Stratégie", "5 6 3 4 3 / 3 4 5 1 5")
	b.Fill("Second héros > Stratégie", "4 5 5 5 3 / 6 3 3 3 3")
	b.Press(browsertest.Enter)
	if fault := b.Text(".faulty .note strong"); !strings.Contains(fault, "22") || b.Value("b_orders") != "4 5 5 5 3 / 6 3 3 3 3" {
		t.Errorf("the refused form says %q and holds %q", fault, b.Value("b_orders"))
	}
	b.Audit()
	b.Screenshot("duel-refused")

	b.Fill("b_orders", "4 5 5 5 2 / 6 3 3 3 3")
	b.Click("Résoudre le duel")
	b.See("<script>[b] contre Second héros", "Second héros l’emporte")
	if browsertest.Eval[bool](b, "isSecureContext") {
		t.Error("the origin is secure, so copying without navigator.clipboard goes untested")
	}
	b.Click("Copier")
	b.See("Copié")
	b.Screenshot("duel")
	b.Phone()
	b.Dark(true)
	b.Audit()
	b.Screenshot("duel-phone")
}

func TestBattleCalculatorWithoutScripts(t *testing.T) {
	t.Parallel()
	b := newSite(t).tab()
	b.Open("/tools/battle")
	b.Fill("a_lost", "3,5")
	b.Fill("a_total", "50")
	b.Fill("b_lost", "4½")
	b.Click("Calculer le score")
	if !b.field("b_total").has("aria-invalid") || b.field("a_total").has("aria-invalid") {
		t.Error("the missing total is not marked")
	}
	b.Fill("b_total", "50")
	b.Click("Calculer le score")
	b.See("Premier camp l’emporte 21–19")
}

func TestRulesInBothLanguages(t *testing.T) {
	t.Parallel()
	b := newSite(t).tab()
	b.Open("/rules")
	b.See("Décisions d’arbitrage")
	b.inspect("rules")
	b.Click("English")
	b.Open("/rules")
	b.See("Rulings", "+1 attack")
}

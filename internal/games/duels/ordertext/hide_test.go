package ordertext_test

import (
	"testing"

	"github.com/arbitre-club/arbitre/internal/games/duels/ordertext"
)

func TestHideCutsWhatMayBeOrders(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"56343 / 34515":                        "[…]",
		"05/06/03/04/03 et 03/04/05/01/05 ?":   "[…] ?",
		"Et 10/02/03/04/02 ?":                  "Et […] ?",
		"Et 56343 ?":                           "Et […] ?",
		"5a 6a 3a 4a 3a contre 3d 4d 5d 1d 5d": "[…]d",
		"Je joue Cinq six un quatre cinq ?":    "Je joue […] ?",
		"5/3 6/4, is that how?":                "[…], is that how?",
		"Back on 12/01/2027 at 18:30, round 2": "Back on 12/01/2027 at 18:30, round 2",
		"Un délai de deux jours ?":             "Un délai de deux jours ?",
	} {
		if got := ordertext.Hide(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

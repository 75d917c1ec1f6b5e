package game

import (
	"testing"

	"github.com/arbitre-club/arbitre/internal/refusal"
)

func TestFieldRead(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct {
		field Field
		typed map[string]string
	}{
		{Field{Kind: Whole, Min: -5, Max: 20, Default: "3"}, map[string]string{
			"": "3", "+ 4": "4", "−2": "-2", "7,0": "7", "21": refused, "1,5": refused, "1,000": refused, "99999999999999999999": refused,
		}},
		{Field{Kind: Decimal, Max: 100, Required: true}, map[string]string{
			"12,5": "12.5", "12½": "12.5", "12 ½": "12.5", "12 1/2": "12.5", "½": "0.5", "1/2": "0.5", ",5": "0.5", "12.50": "12.5", "012,0": "12",
			"": refused, "+": refused, "-1": refused, "121/2": refused, "1.234": refused, "100.5": refused, "1e2": refused,
		}},
		{Field{Kind: Flag}, map[string]string{"OUI": "1", "x": "1", "VRAI": "1", "non": "0", "": "", "2": refused}},
		{Field{Kind: Date}, map[string]string{"2026-03-06": "2026-03-06", "2026-02-30": refused, "01/02/2026": refused}},
		{Field{Kind: Text}, map[string]string{"a\nb": "a b"}},
	} {
		for typed, want := range c.typed {
			got, err := c.field.Read(typed)
			if refusal.Is(err, refusal.KindInvalid) {
				got = refused
			}
			if got != want {
				t.Errorf("%s %q: got %q, want %q", c.field.Kind, typed, got, want)
			}
		}
	}
}

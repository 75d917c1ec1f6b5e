package battle_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/arbitre-club/arbitre/rules/battle"
)

func TestParseQuantity(t *testing.T) {
	for want, texts := range map[string][]string{
		"12.5":           {"12.5", "12,5", "12½", "12 ½", "12\u00a01/2", " +012.500 ", "1.25e1"},
		"0.5":            {"1/2", "½", ",5", "1⁄2"},
		"3.75":           {"3¾"},
		"0":              {"0", "0.0", "-0"},
		"1000000":        {"1e6"},
		"0.000000000001": {"1e-12"},
	} {
		for _, text := range texts {
			if got, err := battle.ParseQuantity(text); err != nil || got.String() != want {
				t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
			}
		}
	}
	for _, text := range []string{"", "-1", "-½", "1000000.5", "1e999", "1e-13", "1e9999999999", "3/50", "121/2", "1/0", "1 2", "1.2.3", "0x10", "1_0", "NaN", "12,5½"} {
		_, err := battle.ParseQuantity(text)
		if e, ok := errors.AsType[*battle.QuantityError](err); !ok || e.Text != text {
			t.Errorf("%q: got %v, want it refused", text, err)
		}
	}
}

func TestQuantityInJSONKeepsEveryDigit(t *testing.T) {
	var read []battle.Quantity
	if err := json.Unmarshal([]byte(`[999999.999999999999, "12½", 5e-1]`), &read); err != nil {
		t.Fatal(err)
	}
	if got, _ := json.Marshal(read); string(got) != "[999999.999999999999,12.5,0.5]" {
		t.Errorf("got %s", got)
	}
}

func FuzzQuantityReadsBack(f *testing.F) {
	f.Add("12 1/2")
	f.Add("1,25e1")
	f.Fuzz(func(t *testing.T, text string) {
		if q, err := battle.ParseQuantity(text); err == nil && battle.MustQuantity(q.String()) != q {
			t.Errorf("%q is written %s, which reads differently", text, q)
		}
	})
}

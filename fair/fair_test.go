package fair_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/fair"
)

// counting is the secret whose bytes are 0, 1, 2 … 31.
func counting() (s fair.Secret) {
	for i := range s {
		s[i] = byte(i)
	}
	return s
}

// The known answers were computed with Python's hashlib and hmac, from the
// package's documentation. Published records depend on them: they never change.

func TestKnownSeals(t *testing.T) {
	for want, parts := range map[string][]string{
		"0c9eea9291350ec8224f696ef67509290b05906a20c53e94ac22d5d14b411f6a": nil,
		"80e7f3d97378f9f004256b8b8eee10adfc3a4f3f054f7efdffca8b32e534f780": {""},
		"e219317b7fb97428d52ea604a69d65c3b317469e67334c279b1d368a14b6328a": {"a", "bc"},
		"c0917039767b483d42c8003ed40499f87b981d1e75d138d18c9ae487c56e3cb6": {"ab", "c"},
		"b7dda5a00ace2168196c8321282cbc60411e0e4a8d54721f56492b98055b8cfe": {"Nez de Bœuf", "5 6 3 4 3 / 3 4 5 1 5"},
	} {
		if got := counting().Seal(parts...).String(); got != want {
			t.Errorf("%q: got %s, want %s", parts, got, want)
		}
	}
}

func TestKnownDice(t *testing.T) {
	for _, c := range []struct {
		labels []string
		faces  int
		want   []int
	}{
		{[]string{"pass", "1"}, 12, []int{11, 7, 10, 8, 7, 10, 7, 7, 6, 2, 11, 11, 6, 12, 10, 11, 1, 10, 8, 12}},
		{[]string{"épée"}, 20, []int{18, 17, 4, 10, 11, 3, 15, 1, 15, 11}},
		// A quarter of the numbers are skipped for a die of this size.
		{nil, 1<<30 + 1, []int{874092461, 86240815, 862520046, 732246924, 961876886, 287599800, 971187107, 75617680}},
	} {
		dice := counting().Dice(c.labels...)
		for i, want := range c.want {
			if got := dice.Roll(c.faces); got != want {
				t.Errorf("%q, roll %d: got %d, want %d", c.labels, i+1, got, want)
			}
		}
	}
	if got, want := counting().Dice("lot").Order(10), []int{6, 4, 9, 7, 5, 8, 0, 2, 3, 1}; !slices.Equal(got, want) {
		t.Errorf("lot: got %v, want %v", got, want)
	}
	if got, want := counting().Dice().Uint64(), uint64(17779462262740326317); got != want {
		t.Errorf("Uint64: got %d, want %d", got, want)
	}
}

// checkUniform fails unless every one of the outcomes came up within five
// standard deviations of its share.
func checkUniform(t *testing.T, outcomes int, draw func() string) {
	t.Helper()
	const each = 4000
	seen := map[string]int{}
	for range each * outcomes {
		seen[draw()]++
	}
	if len(seen) != outcomes {
		t.Errorf("%d outcomes, want %d", len(seen), outcomes)
	}
	for outcome, n := range seen {
		if math.Abs(float64(n-each)) > 5*math.Sqrt(each) {
			t.Errorf("%s came up %d times, want about %d", outcome, n, each)
		}
	}
}

func TestDiceAndLotsAreUniform(t *testing.T) {
	dice := counting().Dice("uniform")
	checkUniform(t, 12, func() string { return fmt.Sprint(dice.Roll(12)) })
	checkUniform(t, 20, func() string { return fmt.Sprint(dice.Roll(20)) })
	checkUniform(t, 24, func() string { return fmt.Sprint(dice.Order(4)) })
	// A bare remainder would favour the first two thirds of this die by half.
	checkUniform(t, 3, func() string { return fmt.Sprint((dice.Roll(3<<29) - 1) >> 29) })
}

func TestSecretsAsText(t *testing.T) {
	var s fair.Secret
	text, _ := counting().MarshalText()
	if err := s.UnmarshalText(text); err != nil || s != counting() {
		t.Errorf("read back %s, %v", s, err)
	}
	for _, bad := range []string{"", string(text[1:]), string(text) + "00", strings.Repeat("z", 64)} {
		if s.UnmarshalText([]byte(bad)) == nil || new(fair.Digest).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
	if _, err := fair.NewSecret(strings.NewReader("too short")); err == nil {
		t.Error("a secret was made from 9 bytes")
	}
}

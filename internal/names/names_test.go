package names

import (
	"slices"
	"testing"
)

func TestKey(t *testing.T) {
	for _, same := range [][2]string{
		{"Nez de Bœuf", " nez  de\u00a0BOEUF "},
		{"L’Ennui", "l'ennui"},
		{"Éloïse", "E\u0301loi\u0308se"},
		{"Éloïse", "\ufeffeloise"},
		{"Jean-Pierre", "jean pierre"},
		{"ŒIL", "oeil"},
	} {
		if Key(same[0]) != Key(same[1]) {
			t.Errorf("%q and %q differ", same[0], same[1])
		}
	}
	if Key("Louis") == Key("Louise") || Key("か") == Key("が") {
		t.Error("different names share a key")
	}
}

func TestCleanKeepsOneVisibleLine(t *testing.T) {
	if got := Clean("A\r\nBcc: x\u202e\x1b\xff"); got != "A Bcc: x" {
		t.Errorf("got %q", got)
	}
}

func TestNear(t *testing.T) {
	heroes := []string{"Nez de Bœuf", "L'Ennui", "Corbeau Gris"}
	for typed, want := range map[string][]string{"nez de beuf": {"Nez de Bœuf"}, "corbeau": {"Corbeau Gris"}, "Lennui": {"L'Ennui"}, "gris corbeau": {"Corbeau Gris"}, "Zorro": nil} {
		if got := Near(typed, heroes); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestPeopleSortByFamilyName(t *testing.T) {
	sorted := []string{"Zoé Aubry", "BLANC Yves", "Carré, Anne", "Jean de Foix", "Gaspard", "Ana Le Goff", "J.-P. Martin", "É. Noël", "Basile ROY"}
	got := slices.SortedFunc(slices.Values(sorted), Compare)
	if SortPeople(got, func(name string) string { return name }); !slices.Equal(got, sorted) {
		t.Error(got)
	}
}

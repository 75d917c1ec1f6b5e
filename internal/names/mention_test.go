package names

import "testing"

func TestReplace(t *testing.T) {
	for _, c := range []struct{ text, name, want string }{
		{"Retard d’ELOISE, puis d'Éloïse.", "Éloïse", "Retard d’X, puis d'X."},
		{"memorial-nez-de-boeuf-2", "Nez de Bœuf", "memorial-X-2"},
		{"Jeanne et Annette", "Anne", "Jeanne et Annette"},
		{"Écrire à anne@club.example !", "Anne@Club.example", "Écrire à X !"},
		{"Coupe Jeanne dʼArc", "Jeanne dʼArc", "Coupe X"},
		{"Retard dʼÉloïse", "Éloïse", "Retard dʼX"},
		{"ha ha ha", "Ha Ha", "X ha"},
		{"Coupe 🐉", "🐉", "Coupe X"},
		{"Quoi ?", "?", "Quoi ?"},
	} {
		if got := Replace(c.text, c.name, "X"); got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.name, c.text, got, c.want)
		}
	}
}

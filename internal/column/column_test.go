package column

import (
	"slices"
	"testing"
)

func TestValuesAreListedAsAReaderExpects(t *testing.T) {
	t.Parallel()
	for kind, want := range map[Kind][]string{
		YesNo: {Yes, No}, Choice: {"Junior", "Adulte", "Vétéran"}, Amount: {"5", "12.5", "100"}, Text: {"Aigles", "Éperviers", "Faucons"},
	} {
		got := slices.Clone(want)
		slices.Reverse(got)
		if slices.SortFunc(got, Column{Kind: kind, Choices: want}.Compare); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", kind, got, want)
		}
	}
}

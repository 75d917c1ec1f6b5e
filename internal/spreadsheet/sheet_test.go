package spreadsheet

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

var testColumns = []Column{
	{Key: "name", Label: locale.Verbatim("Nom"), Required: true, Person: true},
	{Key: "lost", Label: locale.Verbatim("Pertes"), Numeric: true},
	{Key: "routed", Label: locale.Verbatim("Déroute")},
}

var english = locale.NewPrinter(locale.English, time.UTC)

// outcome is the rows of a file as "name|lost|routed" joined by " / ", or its refusal.
func outcome(t *testing.T, file File) string {
	t.Helper()
	s, err := Read(file, testColumns)
	if err == nil {
		err = s.Err()
	}
	if err != nil {
		if _, ok := refusal.As(err); !ok || strings.Contains(err.Error(), "⟦") {
			t.Errorf("not a refusal in words: %v", err)
		}
		return "refused: " + err.Error()
	}
	var rows []string
	for _, row := range s.Rows {
		rows = append(rows, strings.TrimRight(row.Get("name")+"|"+row.Get("lost")+"|"+row.Get("routed"), "|"))
	}
	return strings.Join(rows, " / ")
}

func checkRefused(t *testing.T, file File, causes ...string) {
	t.Helper()
	got := outcome(t, file)
	for _, cause := range causes {
		if !strings.HasPrefix(got, "refused: ") || !strings.Contains(got, cause) {
			t.Errorf("got %q, want a refusal with %q", got, cause)
		}
	}
}

func text(s string) File { return File{Data: []byte(s)} }

func TestEveryFaultComesAtOnceInFileOrder(t *testing.T) {
	s, err := Read(text("Tournoi\n\nnom;pertes\n\"A\nB\";#REF!\n\nC;1;2\nD;x\n"), testColumns)
	if err != nil {
		t.Fatal(err)
	}
	s.Blame(s.Rows[1], "lost", locale.Verbatim("not a number"))
	s.Blame(s.Rows[1], "name", locale.Verbatim("unknown"))
	s.Blame(s.Rows[0], "lost", locale.Verbatim("follows from the first"))
	s.Blame(s.Rows[0], "routed", locale.Verbatim("in no column"))
	s.BlameSheet(locale.Verbatim("a row is missing"))
	const want = `The sheet has 6 errors. Nothing was imported.
  - a row is missing
  - Row 4 — in no column
  - Row 4, column B — The cell shows the error #REF! instead of a value.
  - Row 6 — There are 3 cells, and the headings have 2. If a value holds the separator, put it in quotation marks.
  - Row 7, column A — unknown
  - Row 7, column B — not a number`
	if got := s.Err().Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAWhollyWrongFileIsSummedUp(t *testing.T) {
	checkRefused(t, text("name\n"+strings.Repeat("#N/A\n", 250)), "250 errors", "and 50 more")
}

func TestNotesSayWhatWasLeftOut(t *testing.T) {
	s, err := Read(text("Tournoi\nnom;pertes;repas\nA;1;x\nB;2;\nTotal;3;\n"), testColumns)
	if err != nil {
		t.Fatal(err)
	}
	var notes []string
	for _, note := range s.Notes {
		notes = append(notes, english.Say(note))
	}
	const want = "[The headings are on row 2; what is above them was left out. Column left out: repas. Row 5 is a total, and was left out.]"
	if got := fmt.Sprint(notes); got != want {
		t.Errorf("got %s", got)
	}
}

func TestLimits(t *testing.T) {
	for cause, data := range map[string]string{
		"larger than 10 MB":     strings.Repeat("x", MaxBytes+1),
		"more than 10,000 rows": strings.Repeat("x\n", MaxRows+1),
		"more than 256 columns": "name" + strings.Repeat(";", 5000) + "x",
	} {
		if _, err := Read(text(data), testColumns); !refusal.Is(err, refusal.KindTooLarge) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	// Excel saves every row and column that was ever formatted.
	padded := "name" + strings.Repeat(";", 16_383) + "\nA\n" + strings.Repeat(";;\n", 2*MaxRows)
	if got := outcome(t, text(padded)); got != "A" {
		t.Errorf("got %q", got)
	}
	if _, err := Read(File{Data: make([]byte, MaxBytes+1)}, nil); !refusal.Is(err, refusal.KindTooLarge) {
		t.Errorf("a file beyond the limit gives %v", err)
	}
}

func TestLetters(t *testing.T) {
	for column, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 255: "IV"} {
		if got := letters(column); got != want {
			t.Errorf("%d: got %s, want %s", column, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range savedForms {
		f.Add([]byte(seed))
	}
	f.Add([]byte("- A\n- B\n"))
	f.Add(workbook(f, tabOf("Tab", row{"name", "lost"}, row{"A", 12.5})).Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if strings.HasPrefix(outcome(t, File{Data: data}), "refused: ") {
			return
		}
		s, _ := Read(File{Data: data}, testColumns)
		last := 0
		for _, row := range s.Rows {
			if row.Number <= last || len(row.cells) == 0 || strings.ContainsAny(row.Get("name"), "\n\r\t\x00\ufffd") {
				t.Errorf("after row %d comes %+v", last, row)
			}
			last = row.Number
		}
		if last == 0 {
			t.Error("accepted with no rows")
		}
	})
}

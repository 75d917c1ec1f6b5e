package tournament

import (
	"cmp"
	"maps"

	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

// Labels are the names and texts that a journal's numbers and notes stand for.
type Labels struct {
	Names  map[int]string // by entrant
	Texts  map[journal.Note]string
	Sheets map[int]game.Values  // by entrant: those that the club keeps, in a game that keeps them
	Cells  map[int]column.Cells // of the organiser's public columns, by entrant
}

// Name returns an entrant's name, or "" for nobody.
func (l Labels) Name(entrant int) string { return l.Names[entrant] }

// Text returns a note's text, or "" for no note or an erased one.
func (l Labels) Text(note journal.Note) string { return l.Texts[note] }

// Reason is [Labels.Text] for a sentence that would end in the air without it: an erased reason leaves a mark.
func (l Labels) Reason(note journal.Note) string { return cmp.Or(l.Text(note), "[…]") }

// NamesOf returns some entrants' names.
func (l Labels) NamesOf(entrants []int) (names []string) {
	for _, entrant := range entrants {
		names = append(names, l.Name(entrant))
	}
	return names
}

// List returns the names of some entrants, as a message's argument "names".
func (l Labels) List(entrants []int) locale.Arg { return locale.List("names", l.NamesOf(entrants)) }

// Sides returns the names of a match's sides, as a message's arguments "a" and "b".
func (l Labels) Sides(sides [2]int) []locale.Arg {
	return []locale.Arg{locale.Text("a", l.Name(sides[0])), locale.Text("b", l.Name(sides[1]))}
}

// SharesSheets reports whether the tournament goes by the sheets that the club keeps, in a game that keeps them.
func (t *Tournament) SharesSheets() bool { return t.rulings().sharesSheets }

// Sheet returns an entrant's sheet with its texts in place of their notes.
func (t *Tournament) Sheet(entrant int, labels Labels) game.Values {
	e := t.Entrant(entrant)
	if e == nil {
		return nil
	}
	if kept := labels.Sheets[entrant]; kept != nil && t.SharesSheets() {
		return kept.Only(t.Game.Info().Sheet)
	}
	sheet := maps.Clone(e.Sheet)
	for _, field := range t.Game.Info().Sheet {
		var note journal.Note
		if field.Kind == game.Text && note.UnmarshalText([]byte(sheet[field.Name])) == nil {
			sheet[field.Name] = labels.Text(note)
		}
	}
	return sheet
}

// SheetNotes returns the notes of every text that an entrant's sheet has ever held.
func (t *Tournament) SheetNotes() (notes []journal.Note) {
	for _, entry := range t.entries {
		var sheet game.Values
		switch f := entry.Fact.(type) {
		case facts.Entered:
			sheet = f.Sheet
		case facts.Amended:
			sheet = f.Sheet
		}
		for _, value := range sheet {
			if note := new(journal.Note); note.UnmarshalText([]byte(value)) == nil {
				notes = append(notes, *note)
			}
		}
	}
	return notes
}

// ViewOf is [Tournament.View] for any two entrants.
func (t *Tournament) ViewOf(p *locale.Printer, labels Labels, sides [2]int, seat game.Seat) game.View {
	v := game.View{Printer: p, Seat: seat, Text: labels.Text}
	for i, entrant := range sides {
		v.Names[i], v.Sheets[i] = labels.Name(entrant), t.Sheet(entrant, labels)
	}
	return v
}

// View returns what it takes to show a match's plays to someone.
func (t *Tournament) View(p *locale.Printer, labels Labels, m *Match, seat game.Seat) game.View {
	return t.ViewOf(p, labels, m.Sides, seat)
}

// Forms returns what can be done in a match from a seat now.
func (t *Tournament) Forms(p *locale.Printer, labels Labels, m *Match, seat game.Seat) []game.Form {
	if !t.Takes(m, seat) {
		return nil
	}
	return m.Play().Forms(t.View(p, labels, m, seat))
}

package privacy

import (
	"cmp"
	"maps"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/store"
)

// A personalRegistration is what one tournament notes of a player, private columns and army list included.
type personalRegistration struct {
	Tournament string          `json:"tournament"`
	Cells      column.Cells    `json:"cells,omitempty"`
	ListState  store.ListState `json:"list_state,omitempty"`
	ListRemark string          `json:"list_remark,omitempty"`
	List       string          `json:"list,omitempty"`
	ListPDF    []byte          `json:"list_pdf,omitempty"` // written in base64
}

// personalRegistrations returns a player's own, then those of the pairs that they play in.
func personalRegistrations(txn *club.Txn, player int) (all []personalRegistration, err error) {
	pairs, err := txn.Store.PairsOf(player)
	if err != nil {
		return nil, err
	}
	for _, entered := range append([]store.Pair{{Player: player}}, pairs...) {
		journals, err := txn.Store.RegistrationsOf(entered.Player)
		if err != nil {
			return nil, err
		}
		for _, j := range journals {
			if entered.JournalID != 0 && entered.JournalID != j.ID {
				continue
			}
			cells, err1 := txn.Store.CellsOf(j.ID, entered.Player)
			list, err2 := txn.Store.ArmyList(j.ID, entered.Player)
			pdf, err3 := txn.Store.ArmyListPDF(j.ID, entered.Player)
			if err := cmp.Or(err1, err2, err3); err != nil {
				return nil, err
			}
			all = append(all, personalRegistration{Tournament: j.Slug, Cells: cells, ListState: list.State, ListRemark: list.Remark, List: list.Text, ListPDF: pdf})
		}
	}
	return all, nil
}

// mentionsBeside finds a player in a tournament's programme, and in other entrants' texts.
func mentionsBeside(txn *club.Txn, j store.Journal, r store.Registration, player int, tells func(string) bool) (found []mention, err error) {
	programme, err := txn.Store.Programme(j.ID)
	if err != nil {
		return nil, err
	}
	texts := []*string{&programme.Place, &programme.Description}
	for p := &programme; p != nil; p = p.Former {
		for i := range p.Timetable {
			texts = append(texts, &p.Timetable[i].Title)
		}
	}
	for _, text := range texts {
		if tells(*text) {
			found = append(found, mention{In: j.Slug, Text: *text, reword: func(reworded string) error {
				*text = reworded
				return txn.Store.SaveProgramme(j.ID, programme)
			}})
		}
	}
	if len(r.Columns) == 0 {
		return found, nil
	}
	byPlayer, err := txn.Store.Cells(j.ID)
	for _, other := range slices.Sorted(maps.Keys(byPlayer)) {
		for _, c := range r.Columns {
			if cells := byPlayer[other]; other != player && c.Kind == column.Text && tells(cells[c.Name]) {
				found = append(found, mention{In: j.Slug, Text: cells[c.Name], private: !c.Public, reword: func(reworded string) error {
					cells[c.Name] = reworded
					return cmp.Or(txn.Store.SaveCells(j.ID, other, cells), txn.Store.TouchLabels(&j))
				}})
			}
		}
	}
	return found, err
}

// pairsNamedAfter finds a player in the names of the pairs that they play in.
func pairsNamedAfter(txn *club.Txn, player int, tells func(string) bool) (found []mention, err error) {
	pairs, err := txn.Store.PairsOf(player)
	for _, pair := range pairs {
		p, err := txn.Player(pair.Player)
		if err != nil {
			return nil, err
		}
		if tells(p.Name) {
			found = append(found, mention{In: pair.Tournament, Text: p.Name, reword: func(name string) error {
				p.Name, p.Key = name, names.Key(name)
				return cmp.Or(txn.Store.SavePlayer(p), txn.Store.TouchLabelsOf(p.ID))
			}})
		}
	}
	return found, err
}

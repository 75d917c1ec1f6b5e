package privacy

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// Erase takes a person out of the club for good, and returns what to tell
// the referee. Their results stay under an alias, and since journals hold no
// name, every record still verifies. Unconfirmed, it only says what would go.
func Erase(ctx context.Context, c *club.Club, by club.Actor, player int, confirmed bool) (told []locale.Message, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		p, err := txn.Player(player)
		if err != nil {
			return err
		}
		who, err := txn.Contact(p)
		if err != nil {
			return err
		}
		if confirmed {
			if err := challenges.CallOffFor(txn, who.ID); err != nil {
				return err
			}
		}
		found, err := search(txn, who)
		if err != nil {
			return err
		}
		if !confirmed {
			return askToErase(txn, who, found)
		}
		alias, err := erase(txn, who, found)
		told = append([]locale.Message{locale.M("erase.done", locale.Text("alias", alias))}, found.lasting()...)
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := c.Database().Scrub(ctx); err != nil {
		told = append(told, refusal.Reason(err))
	}
	return told, nil
}

// lasting warns of the tournaments whose ID holds the name: it is in their first fact.
func (s mentions) lasting() (warnings []locale.Message) {
	for _, j := range s.ids {
		if j.Kind == store.OfTournament {
			warnings = append(warnings, locale.M("erase.id_stays", locale.Text("id", j.Slug)))
		}
	}
	return warnings
}

func askToErase(txn *club.Txn, who club.Contact, found mentions) error {
	question := refusal.Unconfirmed("erase.question", locale.Text("name", who.Name))
	live, err := txn.Store.Appearances(who.ID, true, club.Page{})
	if err != nil {
		return err
	}
	challenged, err := txn.Store.LiveChallengesOf(who.ID)
	if err != nil {
		return err
	}
	for _, ch := range challenged {
		question = question.With(locale.M("erase.challenge_goes", locale.Text("name", ch.Other(who.ID).Name)))
	}
	for _, a := range live {
		if !slices.ContainsFunc(challenged, func(ch challenges.Challenge) bool { return ch.Tournament == a.Tournament.ID }) {
			question = question.With(locale.M("erase.still_playing", locale.Text("title", a.Tournament.Title)))
		}
	}
	registered, err := txn.Store.RegistrationsOf(who.ID)
	if err != nil {
		return err
	}
	for _, j := range registered {
		cells, err := txn.Store.CellsOf(j.ID, who.ID)
		if err != nil {
			return err
		}
		if team := cells[column.Team]; team != "" {
			question = question.With(locale.M("erase.leaves_team", locale.Text("title", j.Title), locale.Text("team", team)))
		}
	}
	for _, m := range found.texts {
		key := "erase.title_changes"
		if m.note != nil {
			key = "erase.note_goes"
		} else if m.reword != nil {
			key = "register.text_changes"
		}
		question = question.With(locale.M(key, locale.Text("title", cmp.Or(m.journal.Title, m.In)), locale.Excerpt("text", m.Text)))
	}
	return question.With(found.lasting()...)
}

func erase(txn *club.Txn, who club.Contact, found mentions) (alias string, err error) {
	stem := txn.Printer().T("erase.alias")
	alias, err = firstFree(stem+" ", who.ID, func(key string) error { _, err := txn.Store.PlayerByKey(key); return err })
	if err != nil {
		return "", err
	}
	err = errors.Join(
		txn.Store.SavePlayer(store.Player{ID: who.ID, Name: alias, Key: names.Key(alias), Link: club.NewToken(), Erased: true}),
		txn.Store.StepOnLaddersOf(who.ID, store.LadderStep{Kind: store.LadderLeft, Member: store.Party{ID: who.ID}}), // the places won against them stay won
		txn.Store.DeletePersonalData(who.ID),
		txn.Store.TouchLabelsOf(who.ID),
		rewordLetters(txn, who, alias),
	)
	for _, m := range found.texts {
		err = errors.Join(err, forget(txn, m, who, alias))
	}
	for _, a := range found.applications {
		err = errors.Join(err, txn.Store.DeleteApplication(a.ID))
	}
	for _, j := range found.ids {
		if j.Kind == store.OfSeason {
			err = errors.Join(err, renumberSeason(txn, j))
		}
	}
	return alias, errors.Join(err, txn.Log("erase", who.ID))
}

// forget rewords a title or another text, and drops a note: a note's hash is in the journal, so it cannot be reworded.
func forget(txn *club.Txn, m mention, who club.Contact, alias string) error {
	if m.note != nil {
		return errors.Join(txn.Store.DeleteNote(m.journal.ID, m.note.Note), txn.Store.TouchLabels(&m.journal))
	}
	if m.reword != nil {
		return m.reword(reword(m.Text, who, alias))
	}
	return txn.Store.SaveTitle(m.journal.ID, reword(m.Text, who, alias))
}

func reword(text string, who club.Contact, alias string) string {
	for _, term := range slices.Concat(who.Addresses, []string{who.Name}) {
		text = names.Replace(text, term, alias)
	}
	return text
}

// rewordLetters takes a person out of what was written to other players.
func rewordLetters(txn *club.Txn, who club.Contact, alias string) error {
	letters, err := txn.Store.WordedLetters()
	for i := 0; err == nil && i < len(letters); i++ {
		if text := reword(letters[i].Detail, who, alias); text != letters[i].Detail {
			err = txn.Store.SaveLetterText(letters[i].ID, text)
		}
	}
	return err
}

func renumberSeason(txn *club.Txn, j store.Journal) error {
	slug, err := firstFree("s", j.ID, func(key string) error { _, err := txn.Store.Journal(store.OfSeason, key); return err })
	if err != nil {
		return err
	}
	return txn.Store.SaveSlug(j.ID, slug, names.Key(slug))
}

// firstFree returns a stem with the first number from n for which find finds nothing.
func firstFree(stem string, n int, find func(key string) error) (string, error) {
	for ; ; n++ {
		name := stem + strconv.Itoa(n)
		if err := find(names.Key(name)); err != nil {
			return name, club.OrElse(err, nil)
		}
	}
}

package club

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// ErasePlayer takes a person out of the club for good, and returns what to tell
// the referee. Their results stay under an alias, and since journals hold no
// name, every record still verifies. Unconfirmed, it only says what would go.
func (c *Club) ErasePlayer(ctx context.Context, by Actor, player int, confirmed bool) (told []locale.Message, err error) {
	err = c.referee(ctx, by, func(w *work) error {
		p, err := w.player(player)
		if err != nil {
			return err
		}
		who, err := w.contact(p)
		if err != nil {
			return err
		}
		found, err := w.search(who)
		if err != nil {
			return err
		}
		if !confirmed {
			return w.askToErase(who, found)
		}
		alias, err := w.erase(who, found)
		told = append([]locale.Message{locale.M("erase.done", locale.Text("alias", alias))}, found.lasting()...)
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := c.store.Scrub(ctx); err != nil {
		told = append(told, refusal.Reason(err))
	}
	return told, nil
}

// lasting warns of the tournaments whose ID holds the name: it is in their first fact.
func (s sightings) lasting() (warnings []locale.Message) {
	for _, j := range s.ids {
		if j.Kind == store.OfTournament {
			warnings = append(warnings, locale.M("erase.id_stays", locale.Text("id", j.Slug)))
		}
	}
	return warnings
}

func (w *work) askToErase(who Contact, found sightings) error {
	question := refusal.Unconfirmed("erase.question", locale.Text("name", who.Name))
	live, err := w.tx.Appearances(who.ID, true, Page{})
	if err != nil {
		return err
	}
	for _, a := range live {
		question = question.With(locale.M("erase.still_playing", locale.Text("title", a.Tournament.Title)))
	}
	for _, m := range found.mentions {
		key := "erase.title_changes"
		if m.note != nil {
			key = "erase.note_goes"
		}
		question = question.With(locale.M(key, locale.Text("id", m.In), locale.Excerpt("text", m.Text)))
	}
	return question.With(found.lasting()...)
}

func (w *work) erase(who Contact, found sightings) (alias string, err error) {
	stem := locale.NewPrinter(w.settings.Language, w.settings.Zone).T("erase.alias")
	alias, err = firstFree(stem+" ", who.ID, func(key string) error { _, err := w.tx.PlayerByKey(key); return err })
	if err != nil {
		return "", err
	}
	err = errors.Join(
		w.tx.SavePlayer(store.Player{ID: who.ID, Name: alias, Key: names.Key(alias), Link: newToken()}),
		w.tx.DeletePersonalData(who.ID),
		w.tx.TouchLabelsOf(who.ID),
	)
	for _, m := range found.mentions {
		err = errors.Join(err, w.forget(m, who, alias))
	}
	for _, a := range found.applications {
		err = errors.Join(err, w.tx.DeleteApplication(a.ID))
	}
	for _, j := range found.ids {
		if j.Kind == store.OfSeason {
			err = errors.Join(err, w.renumberSeason(j))
		}
	}
	return alias, errors.Join(err, w.log("erase", who.ID))
}

// forget rewords a title, and drops a note: a note's hash is in the journal, so it cannot be reworded.
func (w *work) forget(m mention, who Contact, alias string) error {
	if m.note != nil {
		return errors.Join(w.tx.DeleteNote(m.journal.ID, m.note.Note), w.tx.TouchLabels(&m.journal))
	}
	title := m.Text
	for _, term := range slices.Concat(who.Addresses, []string{who.Name}) {
		title = names.Replace(title, term, alias)
	}
	return w.tx.SaveTitle(m.journal.ID, title)
}

func (w *work) renumberSeason(j store.Journal) error {
	slug, err := firstFree("s", j.ID, func(key string) error { _, err := w.tx.Journal(store.OfSeason, key); return err })
	if err != nil {
		return err
	}
	return w.tx.SaveSlug(j.ID, slug, names.Key(slug))
}

// firstFree returns a stem with the first number from n for which find finds nothing.
func firstFree(stem string, n int, find func(key string) error) (string, error) {
	for ; ; n++ {
		name := stem + strconv.Itoa(n)
		if err := find(names.Key(name)); err != nil {
			return name, orElse(err, nil)
		}
	}
}

package club

import (
	"context"

	"github.com/arbitre-club/arbitre/internal/record"
)

// Record returns the public record of a tournament or a friendly.
func (c *Club) Record(ctx context.Context, id string) (record.Record, error) {
	return query(ctx, c, func(w *work) (record.Record, error) {
		t, err := w.tournament(id)
		if err != nil {
			return record.Record{}, err
		}
		stored, err := w.tx.Notes(t.book.journal.ID)
		notes := make([]record.Note, len(stored))
		for i, n := range stored {
			notes[i] = record.Note(n)
		}
		return record.New(t.Tournament, t.Title, t.Labels.Names, notes), err
	})
}

package club

import (
	"context"
	"fmt"

	"github.com/arbitre-club/arbitre/internal/store"
)

// startedCursor names the cursor that is set once a reader's Start has run.
func startedCursor(r Reader) string { return r.Name + " started" }

// startReaders runs each reader's Start, unless the club has been through it. It writes only then.
func (c *Club) startReaders(ctx context.Context) error {
	due, err := Query(ctx, c, (*Txn).unstartedReaders)
	if err != nil || len(due) == 0 {
		return err
	}
	return Write(ctx, c, Clock(), (*Txn).StartReaders)
}

func (txn *Txn) unstartedReaders() (due []Reader, err error) {
	cursors, err := txn.Store.Cursors()
	if err != nil {
		return nil, err
	}
	for _, reader := range txn.Club.readers {
		if reader.Start != nil && cursors[startedCursor(reader)] == 0 {
			due = append(due, reader)
		}
	}
	return due, nil
}

// StartReaders has the readers catch up with a club that is new to them, such as one restored from an old backup.
func (txn *Txn) StartReaders() error {
	due, err := txn.unstartedReaders()
	for _, reader := range due {
		if err := reader.Start(txn); err != nil {
			return fmt.Errorf("reader %s: %w", reader.Name, err)
		}
		if err := txn.Store.SaveCursor(startedCursor(reader), 1); err != nil {
			return err
		}
	}
	return err
}

// RebuildReaders tells the readers that the past has changed without an event.
func (txn *Txn) RebuildReaders() error {
	for _, reader := range txn.Club.readers {
		if reader.Rebuild == nil {
			continue
		}
		if err := reader.Rebuild(txn); err != nil {
			return fmt.Errorf("reader %s: %w", reader.Name, err)
		}
	}
	return nil
}

// Scan returns the tournament of a journal without keeping it in memory, for reading a whole club.
func (txn *Txn) Scan(j store.Journal) (Tournament, error) {
	loaded, err := txn.Club.catchUp(j, nil, txn.read)
	if err != nil {
		return Tournament{}, err
	}
	return loaded.view(Summary{}), nil
}

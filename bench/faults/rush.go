package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// readerPause is how long a reader looks at a page before asking for the next.
const readerPause = 50 * time.Millisecond

// rush has every player open their link and send orders, while others read.
func (l *lab) rush(ctx context.Context) ([][]string, error) {
	database, err := l.postgres()
	if err != nil {
		return nil, err
	}
	table := [][]string{{"Database", "Orders kept", "Errors", "Players a second", "Sending: median", "Sending: p99", "Pages read", "Reading: p99"}}
	for _, v := range []venue{l.venue("SQLite", ""), l.venue("PostgreSQL", database.URL)} {
		row, err := v.rush(ctx)
		if err != nil {
			return nil, err
		}
		table = append(table, row)
	}
	return table, nil
}

func (v venue) rush(ctx context.Context) ([]string, error) {
	heroes, err := v.field(ctx, v.players)
	if err != nil {
		return nil, err
	}
	s, err := v.serve(ctx)
	if err != nil {
		return nil, err
	}
	defer s.kill()
	var readers, senders errgroup.Group
	var over atomic.Bool
	reads, sends := make([][]time.Duration, v.readers), make([]time.Duration, len(heroes))
	for i := range reads {
		readers.Go(func() (err error) {
			reads[i], err = s.browse(ctx, i, &over)
			return err
		})
	}
	start := time.Now()
	senders.SetLimit(v.connections)
	for i, h := range heroes {
		senders.Go(func() (err error) {
			if _, err = s.get(ctx, h.page); err == nil {
				sends[i], err = h.send(ctx, s)
			}
			return err
		})
	}
	err = senders.Wait()
	took := time.Since(start)
	over.Store(true)
	if err := errors.Join(err, readers.Wait()); err != nil {
		return nil, err
	}
	sum, err := v.audit(ctx, heroes)
	read := slices.Concat(reads...)
	return []string{
		v.name, strconv.Itoa(sum.acknowledged), "0", fmt.Sprintf("%.0f", float64(len(heroes))/took.Seconds()),
		milliseconds(quantile(sends, 0.5)), milliseconds(quantile(sends, 0.99)), strconv.Itoa(len(read)), milliseconds(quantile(read, 0.99)),
	}, err
}

// browse reads the tournament's public pages in turn, until the rush is over.
func (s *server) browse(ctx context.Context, first int, over *atomic.Bool) (times []time.Duration, err error) {
	pages := []string{"/", "/t/" + fieldID, "/t/" + fieldID + "/pairings", "/t/" + fieldID + "/m/1"}
	for i := first; err == nil && (i == first || !over.Load()); i++ {
		var took time.Duration
		took, err = s.get(ctx, pages[i%len(pages)])
		times = append(times, took)
		time.Sleep(readerPause)
	}
	return times, err
}

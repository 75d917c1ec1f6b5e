package store

import "time"

// A FeedKind says what a feed is sent.
type FeedKind string

// A FeedFault says why a feed's last delivery failed.
type FeedFault string

// A Feed is a place outside the club that is sent its events, in order.
type Feed struct {
	ID   int
	Key  string // names its secrets
	Kind FeedKind
	Name string

	Competitions, Friendlies bool // it follows all of them

	Event     int       // the last that it has had whole
	Part      int       // how many messages it has had of the next
	Delivered time.Time // zero until something has been
	Tries     int       // that have failed in a row
	Due       time.Time // of the next try
	Fault     FeedFault
	Detail    string
}

const selectFeeds = `SELECT id, feed_key, kind, name, competitions, friendlies, event_id, part, delivered_at, tries, due_at, fault, detail FROM feeds `

func feedColumns(f *Feed) []any {
	return []any{&f.ID, &f.Key, &f.Kind, &f.Name, &f.Competitions, &f.Friendlies, &f.Event, &f.Part, instant{&f.Delivered}, &f.Tries, instant{&f.Due}, &f.Fault, &f.Detail}
}

// Feeds returns the feeds, oldest first.
func (t *Tx) Feeds() ([]Feed, error) { return all(t, feedColumns, selectFeeds+`ORDER BY id`) }

// Feed returns the feed with that id.
func (t *Tx) Feed(id int) (Feed, error) { return one(t, feedColumns, selectFeeds+`WHERE id = $1`, id) }

// SaveFeed stores a feed, under a new id if it has none.
func (t *Tx) SaveFeed(f *Feed) (err error) {
	if f.ID == 0 {
		if f.ID, err = t.nextID("feeds"); err != nil {
			return err
		}
	}
	return t.exec(`INSERT INTO feeds (id, feed_key, kind, name, competitions, friendlies, event_id, part, delivered_at, tries, due_at, fault, detail)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
		ON CONFLICT (id) DO UPDATE SET competitions = $5, friendlies = $6, event_id = $7, part = $8, delivered_at = $9, tries = $10, due_at = $11, fault = $12, detail = $13`,
		f.ID, f.Key, string(f.Kind), f.Name, f.Competitions, f.Friendlies, f.Event, f.Part, instant{&f.Delivered}, f.Tries, instant{&f.Due}, string(f.Fault), f.Detail)
}

// DeleteFeed deletes a feed.
func (t *Tx) DeleteFeed(id int) error { return t.exec(`DELETE FROM feeds WHERE id = $1`, id) }

// FeedTournaments returns the IDs of the tournaments chosen for a feed, oldest first.
func (t *Tx) FeedTournaments(feed int) ([]string, error) {
	return all(t, itself[string], `SELECT j.slug FROM feed_tournaments f JOIN journals j ON j.id = f.journal_id WHERE f.feed_id = $1 AND j.kind <> '' ORDER BY j.id`, feed)
}

// FeedJournals returns the ids of their journals, deleted ones included.
func (t *Tx) FeedJournals(feed int) ([]int, error) {
	return all(t, itself[int], `SELECT journal_id FROM feed_tournaments WHERE feed_id = $1`, feed)
}

// SaveFeedTournaments replaces the tournaments chosen for a feed.
func (t *Tx) SaveFeedTournaments(feed int, journals []int) error {
	err := t.exec(`DELETE FROM feed_tournaments WHERE feed_id = $1`, feed)
	for i := 0; err == nil && i < len(journals); i++ {
		err = t.exec(`INSERT INTO feed_tournaments (feed_id, journal_id) VALUES ($1, $2) ON CONFLICT (feed_id, journal_id) DO NOTHING`, feed, journals[i])
	}
	return err
}

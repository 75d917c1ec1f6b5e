package feeds

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/posts"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/store"
)

// needsGreeting reports whether a channel has yet to show the referee that it works.
func needsGreeting(f store.Feed) bool { return f.Kind == Channel && f.Delivered.IsZero() }

// postsFor words events for a channel, in messages of Discord's size.
func postsFor(txn *club.Txn, f store.Feed, events []club.Event) (messages []Message, err error) {
	if txn.Settings, err = txn.ReadSettings(); err != nil {
		return nil, err
	}
	chosen, err := txn.Store.FeedJournals(f.ID)
	if err != nil {
		return nil, err
	}
	if needsGreeting(f) {
		hello := say(txn, locale.M("feed.greeting", locale.Text("club", txn.Settings.Title())))
		messages = append(messages, Message{Text: hello.Render(document.Markdown), event: f.Event})
	}
	for i, e := range events {
		post, err := postFor(txn, f, chosen, e)
		if err != nil {
			return nil, err
		}
		parts := post.Parts(document.Markdown, document.DiscordLimit)
		for n, text := range parts {
			m := Message{Text: text, event: e.ID - 1, part: n + 1}
			if m.part == len(parts) {
				m.event, m.part = e.ID, 0
			}
			if i > 0 || n >= f.Part {
				messages = append(messages, m)
			}
		}
	}
	return messages, nil
}

// postFor is empty for an event that the channel does not follow.
func postFor(txn *club.Txn, f store.Feed, chosen []int, e club.Event) (post document.Document, err error) {
	if e.Challenge != 0 {
		if !f.Friendlies {
			return post, nil
		}
		return challengePost(txn, e)
	}
	if e.Type == club.MatchUpdated { // the commonest has no post, and is not worth loading
		return post, nil
	}
	if e.Type == club.TournamentDeleted {
		buried, err := txn.Store.BuriedJournal(e.JournalID)
		if f.Competitions || slices.Contains(chosen, e.JournalID) {
			post = say(txn, locale.M("post.deleted"))
			post.Title = buried.Title
		}
		return post, err
	}
	t, err := txn.Tournament(e.Tournament)
	if err != nil {
		return post, err
	}
	if friendly := t.Traits().Friendly; !slices.Contains(chosen, e.JournalID) && (friendly && !f.Friendlies || !friendly && !f.Competitions) {
		return post, nil
	}
	before, after, err := txn.Around(e)
	if err != nil {
		return post, err
	}
	t.Tournament = after
	return posts.Of(txn.Printer(), e, before, t), nil
}

// challengePost tells of a challenge while the event is its latest news.
func challengePost(txn *club.Txn, e club.Event) (post document.Document, err error) {
	ch, err := txn.Store.Challenge(e.Challenge)
	if err != nil || string(e.Type) != "challenge."+string(ch.State) && (e.Type != club.ChallengeOpened || ch.State != challenges.Open) {
		return post, club.OrElse(err, nil)
	}
	return say(txn, challenges.Tell(ch)), nil
}

func say(txn *club.Txn, m locale.Message) document.Document {
	return document.Of(document.Paragraph{Text: txn.Printer().Say(m)})
}

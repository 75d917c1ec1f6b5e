package story

import (
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

// Report explains a match to the public: what counts, where the play alone does not give it, then every attempt.
func Report(t *tournament.Tournament, p *locale.Printer, labels tournament.Labels, m *tournament.Match) document.Document {
	doc := document.Document{Title: p.Say(t.MatchTitle(m, labels))}
	strong := func(text locale.Message) { doc.Add(document.Paragraph{Text: p.Say(text), Strong: true}) }
	if t.Cancelled != nil {
		strong(tellCancelled(*t.Cancelled, labels))
	}
	otherwise := m.Voided || m.Outcome != nil && m.Outcome.How != facts.Played
	if otherwise {
		strong(m.Summary(labels))
	}
	if score := Counted(t, p, m); score != "" && !m.Unopposed() {
		doc.Add(document.Paragraph{Text: p.T("match.counted", append(labels.Sides(m.Sides), locale.Text("score", score))...)})
	}
	if otherwise && !m.Unopposed() && (m.Voided || m.Overruled() || !m.PlayedOut()) {
		doc.Add(document.Heading(p.T("match.set_aside")))
	}
	view := t.View(p, labels, m, game.Seat{})
	for i, play := range m.Attempts {
		if len(m.Attempts) > 1 {
			doc.Add(document.Heading(p.T("match.attempt", locale.Int("attempt", i+1))))
		}
		doc.Add(play.Report(view).Blocks...)
	}
	if m.Open() {
		strong(m.Summary(labels))
	}
	if m.Open() && !m.Deadline.IsZero() {
		doc.Add(document.Paragraph{Text: p.T("match.deadline", locale.Time("deadline", m.Deadline))})
	}
	return doc
}

// Counted returns the points that count for a match which its play did not score, as "16–24", or "" where points do not rank.
func Counted(t *tournament.Tournament, p *locale.Printer, m *tournament.Match) string {
	if o := m.Outcome; o != nil && o.How != facts.Played && !m.Voided && t.Cancelled == nil && t.Traits().ByPoints && !t.Traits().Friendly {
		return p.Exact(o.Points[0]) + "–" + p.Exact(o.Points[1])
	}
	return ""
}

// Reports puts the reports of several matches under one title.
func Reports(t *tournament.Tournament, p *locale.Printer, labels tournament.Labels, title string, matches []*tournament.Match) document.Document {
	doc := document.Document{Title: title}
	for _, m := range matches {
		one := Report(t, p, labels, m)
		doc.Add(document.Heading(one.Title))
		doc.Add(one.Blocks...)
	}
	return doc
}

func tellCancelled(c facts.Cancelled, labels tournament.Labels) locale.Message {
	return locale.M("history.cancelled", locale.Text("reason", labels.Reason(c.Reason)))
}

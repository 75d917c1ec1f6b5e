package web

import (
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/report"
)

// A forumText is a report in one format, in as many parts as it takes to post it.
type forumText struct {
	Name  locale.Message
	Parts []string
}

// forumPostOf writes a report in each format of the part "forum-post".
func forumPostOf(d report.Document) []forumText {
	return []forumText{
		{Name: locale.M("forum.bbcode"), Parts: []string{d.Render(report.BBCode)}},
		{Name: locale.M("forum.markdown"), Parts: d.Parts(report.Markdown, report.DiscordLimit)},
		{Name: locale.M("forum.text"), Parts: []string{d.Render(report.Text)}},
	}
}

package desk

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/rulebooks"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/rulebook"
	"github.com/arbitre-club/arbitre/internal/textfile"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

const rulebooksPath = "/desk/rulebooks"

func rulebookRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, rulebooksPath, listRulebooks),
		page.Post(page.Organiser, rulebooksPath, importRulebook).From(listRulebooks).Uploads(),
		page.Get(page.Organiser, rulebooksPath+"/new", editCopy),
		page.Post(page.Organiser, rulebooksPath+"/new", saveCopy).From(editCopy),
		page.Get(page.Organiser, rulebooksPath+"/{rulebook}", editRulebook),
		page.Post(page.Organiser, rulebooksPath+"/{rulebook}", saveRulebook).From(editRulebook),
		page.Post(page.Organiser, rulebooksPath+"/{rulebook}/adopt", adoptRulebook),
		page.Post(page.Organiser, rulebooksPath+"/{rulebook}/delete", deleteRulebook),
	}
}

type rulebookListView struct{ Saved, Starters []rulebooks.Saved }

func listRulebooks(r *page.Request) (err error) {
	var data rulebookListView
	if data.Saved, err = rulebooks.List(r.Ctx, r.Club); err != nil {
		return err
	}
	if data.Starters, err = rulebooks.Starters(r.Club, r.Printer); err != nil {
		return err
	}
	if r.Games.Shows(rulebooksPath) { // a club with no use for any came here to see them all
		data.Starters = slices.DeleteFunc(data.Starters, func(s rulebooks.Saved) bool { return !r.Games.Has(s.Game.Info().ID) })
	}
	return r.Render("desk-rulebooks", data)
}

func importRulebook(r *page.Request) error {
	file, err := r.Upload("file")
	if err != nil {
		return err
	}
	g, err := rulebook.Read(r.Club.Games(), rulebook.File(textfile.Decode(file.Data)))
	if err != nil {
		return page.BlameInput(err, "file")
	}
	return addRulebook(r, g)
}

func addRulebook(r *page.Request, g rulebook.Game) error {
	saved, err := rulebooks.Add(r.Ctx, r.Club, r.Actor, "", g)
	if err != nil {
		return err
	}
	return r.Redirect(rulebooksPath, locale.M("rulebook_page.saved", locale.Text("title", saved.Title())))
}

type rulebookView struct {
	Title, Action, Seen string
	Parts               []rulebook.Part
	Trial               []game.Group
	Preview             document.Document
	Fault               locale.Message // why there is no preview
}

// renderEditor shows a rulebook's form, as it was sent or else as the game has it, beside what it does.
func renderEditor(r *page.Request, g rulebook.Game, data rulebookView) error {
	typed, err := g.Layout().Values(g.Info().Rulebook)
	if err != nil {
		return err
	}
	g.Layout().Translate(r.Printer, typed)
	if r.HTTP.Method == http.MethodPost {
		typed = r.Posted()
	} else if data.Seen == "" {
		typed["title"] = r.Printer.T("rulebook_page.copy_of", locale.Text("title", g.Info().RulebookTitle))
	}
	if draft, err := rulebook.FromForm(g, typed); err != nil {
		data.Fault = refusal.Reason(err)
	} else {
		g, data.Preview = draft, draft.Preview(r.Printer, typed)
	}
	data.Parts, data.Trial = g.Layout().Form(typed), g.Trial()
	return r.RenderForm("desk-rulebook", data)
}

// copied returns the rulebook that ?from names. A starter is in the reader's language.
func copied(r *page.Request) (rulebook.Game, error) {
	from := r.HTTP.URL.Query().Get("from")
	if text, err := rulebook.Choose(game.Rulebook(from), rulebook.Starters(r.Club.Games(), r.Printer)); err == nil && text != "" {
		return rulebook.Read(r.Club.Games(), text)
	}
	saved, err := rulebooks.Find(r.Ctx, r.Club, from)
	return saved.Game, err
}

func editCopy(r *page.Request) error {
	if !r.HTTP.URL.Query().Has("from") { // a rulebook starts as a copy of one on the list
		return r.Redirect(rulebooksPath)
	}
	g, err := copied(r)
	if err != nil {
		return err
	}
	action := rulebooksPath + "/new?from=" + url.QueryEscape(r.HTTP.URL.Query().Get("from"))
	return renderEditor(r, g, rulebookView{Title: r.Printer.T("rulebook_page.new"), Action: action})
}

func saveCopy(r *page.Request) error {
	if r.Previewing() {
		return editCopy(r)
	}
	g, err := copied(r)
	if err == nil {
		g, err = rulebook.FromForm(g, r.Posted())
	}
	if err != nil {
		return err
	}
	return addRulebook(r, g)
}

func editRulebook(r *page.Request) error {
	s, err := rulebooks.Find(r.Ctx, r.Club, r.Path("rulebook"))
	if err != nil {
		return err
	}
	return renderEditor(r, s.Game, rulebookView{Title: s.Title(), Action: rulebooksPath + "/" + url.PathEscape(s.ID), Seen: r.Vouch(page.Stamp(s.Text()))})
}

func saveRulebook(r *page.Request) error {
	if r.Previewing() {
		return editRulebook(r)
	}
	s, err := rulebooks.Find(r.Ctx, r.Club, r.Path("rulebook"))
	if err != nil {
		return err
	}
	if err := r.RefuseStale(page.Stamp(s.Text())); err != nil {
		return err
	}
	if s.Game, err = rulebook.FromForm(s.Game, r.Posted()); err != nil {
		return err
	}
	if _, err := rulebooks.Replace(r.Ctx, r.Club, r.Actor, s.ID, s.Game); err != nil {
		return err
	}
	return r.Redirect(rulebooksPath, locale.M("rulebook_page.saved", locale.Text("title", s.Title())), locale.M("rulebook_page.past_unchanged"))
}

func adoptRulebook(r *page.Request) error {
	r.Back = rulebooksPath
	done, _, err := rulebooks.Adopt(r.Ctx, r.Club, r.Actor, r.Path("rulebook"), r.Ticked("adopted"))
	if err != nil {
		return err
	}
	return r.Redirect(rulebooksPath, done)
}

func deleteRulebook(r *page.Request) error {
	r.Back = rulebooksPath
	if _, err := rulebooks.Delete(r.Ctx, r.Club, r.Actor, r.Path("rulebook")); err != nil {
		return err
	}
	return r.Redirect(rulebooksPath, locale.M("event.rulebook_deleted"))
}

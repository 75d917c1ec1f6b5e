package computer

import (
	"cmp"
	"context"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/publish"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/safefile"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const publishingPath = "/desk/publishing"

func publishingRoutes() []page.Route {
	action := func(path string, h page.Handler) page.Route {
		return page.Post(page.Organiser, publishingPath+path, h).From(showPublishing)
	}
	return []page.Route{
		page.Get(page.Organiser, publishingPath, showPublishing),
		action("", saveSpace),
		action("/pause", changeSpace(func(r *page.Request, s *publish.Space) { s.Paused = r.Ticked("paused") })),
		action("/trust", changeSpace(trustKey)),
		action("/send", sendNow),
		action("/forget", forgetSpace),
		action("/zip", downloadSite).Uploads().Repeatable(),
	}
}

type publishingView struct {
	Space      publish.Space // without its password
	State      publish.State
	Fault      locale.Message
	NewKey     string // that the server shows in place of the one remembered
	ClubPaused bool
}

func newPublishingView(r *page.Request) publishingView {
	data := publishingView{State: r.Host().Uploads(r.Ctx), ClubPaused: r.Settings.Paused}
	var err error
	if data.Space, err = publish.LoadSpace(r.Club); err == nil && !data.Space.IsZero() {
		err = data.State.Fault
	}
	if data.Space.Password = ""; err != nil {
		data.Fault, data.NewKey = refusal.Reason(err), publish.ChangedKey(err)
	}
	if r.Refused != nil {
		data.NewKey = cmp.Or(publish.ChangedKey(r.Refused), data.NewKey)
	}
	return data
}

func showPublishing(r *page.Request) error {
	return r.RenderLive("desk-publishing", "upload-state", newPublishingView(r))
}

// saveSpace keeps a web space only once it has been seen to work.
func saveSpace(r *page.Request) error {
	saved, _ := publish.LoadSpace(r.Club) // a damaged file is about to be replaced
	space, err := publish.Space{
		Protocol: publish.Protocol(r.Text("protocol")), Server: r.Text("server"), User: r.Text("user"),
		Password: safefile.Secret(r.Typed("password")), Folder: r.Text("folder"), Address: r.Text("address"),
	}.Complete(saved)
	if err != nil {
		return err
	}
	// A silent server is given up on while there is still time to say so.
	ctx, cancel := context.WithTimeout(r.Ctx, page.MaxRuntime*5/6)
	defer cancel()
	trial, err := space.Try(ctx)
	if err != nil {
		return err
	}
	// Pages that are there already may be another club's.
	takenOver := trial.Published > 0 && !space.SamePlace(saved)
	space.Key, space.Paused = trial.Key, takenOver || saved.Paused && space.SamePlace(saved)
	if err := publish.SaveSpace(r.Club, r.Actor, space); err != nil {
		return err
	}
	r.Host().RestartUploads(false)
	if !saved.IsZero() && !space.SamePlace(saved) {
		r.Warn(locale.M("publishing.left_behind"))
	}
	if takenOver {
		r.Warn(locale.M("publishing.occupied", locale.Count(trial.Published)))
	}
	return r.Redirect(publishingPath, locale.M("publishing.saved"))
}

func changeSpace(change func(*page.Request, *publish.Space)) page.Handler {
	return func(r *page.Request) error {
		space, err := publish.LoadSpace(r.Club)
		if err != nil {
			return err
		}
		change(r, &space)
		if err := publish.SaveSpace(r.Club, r.Actor, space); err != nil {
			return err
		}
		r.Host().RestartUploads(false)
		return r.Redirect(publishingPath)
	}
}

// trustKey takes the key that the page showed, and so no other that has come since.
func trustKey(r *page.Request, s *publish.Space) {
	if key := r.Text("key"); key != "" {
		s.Key = key
	}
}

func sendNow(r *page.Request) error {
	r.Host().RestartUploads(r.Ticked("all"))
	return r.Redirect(publishingPath)
}

func forgetSpace(r *page.Request) error {
	if r.Back = publishingPath; !r.Confirmed() {
		return refusal.Unconfirmed("publishing.would_forget")
	}
	if err := publish.SaveSpace(r.Club, r.Actor, publish.Space{}); err != nil {
		return err
	}
	r.Host().RestartUploads(false)
	return r.Redirect(publishingPath, locale.M("publishing.forgotten"))
}

func downloadSite(r *page.Request) error {
	site, err := r.RenderPublicPages()
	if err != nil {
		return err
	}
	return r.Download("site.zip", "application/zip", site.ZIP())
}

// PublishingTasks says when the published pages are not keeping up.
func PublishingTasks(r *page.Request) ([]view.Task, error) {
	task := view.Task{Text: locale.M("publishing.behind"), Action: view.TaskAction{Label: locale.M("publishing.title"), URL: publishingPath}}
	switch data := newPublishingView(r); {
	case data.Space.Paused:
		task.Text = locale.M("publishing.paused")
	case !data.Fault.IsZero():
		task.Detail, task.Tone = data.Fault, page.ToneWarn
	default:
		return nil, nil
	}
	return []view.Task{task}, nil
}

package computer

import (
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const hallPath = "/desk/hall"

func hallRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, hallPath, showHall),
		page.Post(page.Organiser, hallPath, switchHall).From(showHall),
		page.Get(page.Anyone, "/hall", showHallPoster),
	}
}

func showHall(r *page.Request) error { return r.RenderLive("desk-hall", "hall-state", r.Host().Hall()) }

// showHallPoster is for the projector, which may be another computer's.
func showHallPoster(r *page.Request) error { return r.Render("hall-poster", nil) }

func switchHall(r *page.Request) error {
	on := r.Ticked("on")
	if err := r.Host().SetHall(on, r.Text("first")); err != nil {
		return err
	}
	if !on {
		return r.Redirect(hallPath, locale.M("hall.closed"))
	}
	return r.Redirect(hallPath)
}

// HallTasks reminds the referee that the laptop is open to whatever network it joins.
func HallTasks(r *page.Request) ([]view.Task, error) {
	if hall := r.Host().Hall(); !hall.On || hall.Fixed {
		return nil, nil
	}
	return []view.Task{{
		Text: locale.M("hall.is_on"), Detail: locale.M("hall.reminder"),
		Action: view.TaskAction{Label: locale.M("hall.title"), URL: hallPath},
	}}, nil
}

package desk

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/desk/computer"
	"github.com/arbitre-club/arbitre/internal/web/desk/tournaments"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// taskSources lists what may need an organiser outside any one tournament.
func taskSources() []func(*page.Request) ([]view.Task, error) {
	return []func(*page.Request) ([]view.Task, error){
		clockTasks,
		pauseTasks,
		computer.PublishingTasks,
		backupTasks,
		computer.HallTasks,
		mailTasks,
		tournaments.FriendlyHoldTasks,
		feedTasks,
		discordTasks,
		friendlyTasks,
		proposalTasks,
	}
}

type homeView struct {
	Tasks       []view.Task
	Tournaments []tournaments.ToDo
}

func showDesk(r *page.Request) error {
	var data homeView
	for _, source := range taskSources() {
		tasks, err := source(r)
		if err != nil {
			return err
		}
		data.Tasks = append(data.Tasks, tasks...)
	}
	for _, state := range []tournament.State{tournament.Running, tournament.Planned} {
		summaries, err := r.Club.Tournaments(r.Ctx, club.Filter{States: []tournament.State{state}}, club.Page{})
		if err != nil {
			return err
		}
		for _, summary := range summaries {
			t, err := r.Club.Tournament(r.Ctx, summary.ID)
			if err != nil {
				return err
			}
			a, err := tournaments.ToDoOf(r, t)
			if err != nil {
				return err
			}
			data.Tournaments = append(data.Tournaments, a)
		}
	}
	return r.Render("desk-home", data)
}

package tournaments

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/agenda"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// mostNamed is how many names or tables a task lists before it only counts the rest.
const mostNamed = 12

// tasksOf lists what a tournament needs, the most pressing first.
func tasksOf(r *page.Request, t deskTournament) ([]view.Task, error) {
	if t.Cancelled != nil {
		return nil, nil
	}
	tasks := t.playTasks()
	if t.Tables() {
		tasks = t.tableTasks()
	}
	next, err := drawTasks(r, t)
	if err != nil {
		return nil, err
	}
	held, err := holdTasks(r, t)
	if err != nil {
		return nil, err
	}
	gains, err := gainsToCome(r, t)
	if err != nil {
		return nil, err
	}
	tasks = slices.Concat(held, t.checkInTasks(), next, gains, tasks)
	if t.Held() {
		tasks = slices.Insert(tasks, 0, view.Task{
			Text: locale.M("undo.held"), Tone: page.ToneWarn, Action: view.TaskAction{Label: locale.M("undo.resume"), URL: t.Desk + "/resume", Post: true},
		})
	}
	signUps, err := signups.Of(r.Ctx, r.Club, r.Actor, t.Tournament)
	if err != nil {
		return nil, err
	}
	toJudge := slices.DeleteFunc(slices.Clone(signUps.Waiting), func(a club.Application) bool { return a.Reason == club.ReasonFull })
	if queued := len(signUps.Waiting) - len(toJudge); queued > 0 && t.Live() {
		tasks = append(tasks, view.Task{Text: locale.M("programme.waiting", locale.Count(queued)), Action: view.TaskAction{Label: locale.M("chore.see"), URL: t.Desk + "/sign-ups"}})
	}
	if t.Started() && t.ListsHidden() {
		tasks = append(tasks, view.Task{Text: locale.M("chore.lists_hidden"), Action: view.TaskAction{Label: locale.M("chore.see"), URL: t.Desk + "/lists"}})
	}
	if waiting := len(toJudge); waiting > 0 && t.Live() {
		tasks = slices.Insert(tasks, 0, view.Task{
			Text: locale.M("chore.applications", locale.Count(waiting)), Tone: page.ToneWarn,
			Action: view.TaskAction{Label: locale.M("chore.check"), URL: t.Desk + "/sign-ups"},
		})
	}
	flags, err := r.Club.Flags(r.Ctx, t.Tournament)
	for _, flag := range flags {
		tasks = append(tasks, view.Task{Text: flag, Tone: page.ToneWarn})
	}
	return tasks, err
}

// checkInTasks leads to the check-in, until the first round is drawn or everyone is there.
func (t deskTournament) checkInTasks() []view.Task {
	_, absent := t.RollCall()
	if !t.Tables() || t.Started() || len(absent) == 0 {
		return nil
	}
	return []view.Task{{
		Text:   locale.M("chore.not_checked_in", locale.Count(len(absent))),
		Action: view.TaskAction{Label: locale.M("chore.check_in"), URL: t.Desk + "/entrants"},
	}}
}

// gainsToCome warns, before a first draw freezes the budgets, of the tournaments that may still raise them.
func gainsToCome(r *page.Request, t deskTournament) (tasks []view.Task, err error) {
	if t.State() != tournament.Planned || !t.Agenda.Drawable || t.Season == "" || t.Game.Info().Budgets == nil {
		return nil, nil
	}
	running, err := r.Club.Tournaments(r.Ctx, club.Filter{States: []tournament.State{tournament.Running}, Game: t.Game.Info().ID}, club.Page{})
	for _, other := range running {
		if other.Season != "" && other.SeasonID <= t.Summary().SeasonID {
			tasks = append(tasks, view.Task{Text: locale.M("chore.gains_to_come", locale.Text("title", other.Title))})
		}
	}
	return tasks, err
}

// drawTasks leads to the next draw, if there is one to make.
func drawTasks(r *page.Request, t deskTournament) ([]view.Task, error) {
	round := locale.Int("round", t.Round()+1)
	next := func(text, label locale.Message, path string, post bool) ([]view.Task, error) {
		return []view.Task{{Text: text, Tone: page.ToneGood, Action: view.TaskAction{Label: label, URL: t.Desk + path, Post: post}}}, nil
	}
	switch {
	case !t.Agenda.Drawable && t.State() == tournament.Planned:
		return next(locale.M("chore.too_few"), locale.M("desk_entrants.import"), "/entrants/import", false)
	case t.State() == tournament.Over && t.Pools() > 0:
		if made, err := refereeing.HasFinal(r.Ctx, r.Club, t.Tournament); made || err != nil {
			return nil, err
		}
		create := view.TaskAction{Label: locale.M("chore.create_final"), URL: "/desk/tournaments/new?pools_of=" + url.QueryEscape(t.ID)}
		return []view.Task{{Text: locale.M("chore.pools_over"), Tone: page.ToneGood, Action: create}}, nil
	case !t.Agenda.Drawable:
		return nil, nil
	case !t.Traits().Drafts && !t.Started():
		return next(locale.M("chore.bracket"), locale.M("chore.draw_bracket"), "/draw", true)
	case !t.Traits().Drafts:
		return next(locale.M("chore.playable"), locale.M("chore.open_matches"), "/draw", true)
	}
	switch _, err := refereeing.FindDraft(r.Ctx, r.Club, r.Actor, t.ID); {
	case err == nil:
		return next(locale.M("chore.drafted", round), locale.M("chore.read_draft"), "/draft", false)
	case refusal.Is(err, refusal.KindNotFound):
		return next(locale.M("chore.pairable", round), locale.M("chore.pair", round), "/draft", true)
	default:
		return nil, err
	}
}

// playTasks are those of a game played at a distance.
func (t deskTournament) playTasks() (tasks []view.Task) {
	closing := func(key string, matches []*tournament.Match, tone page.Tone) {
		if len(matches) == 0 {
			return
		}
		query := url.Values{}
		var awaited []int
		for _, m := range matches {
			query.Add("match", strconv.Itoa(m.ID))
			awaited = append(awaited, agenda.Owing(m)...)
		}
		tasks = append(tasks, view.Task{
			Text: locale.M(key, locale.Count(len(matches))), Detail: t.listing("chore.nothing_from", t.Labels.NamesOf(awaited)), Tone: tone,
			Action: view.TaskAction{Label: locale.M("chore.close"), URL: t.Desk + "/close?" + query.Encode(), Post: true},
		})
	}
	a := t.Agenda
	closing("chore.overdue", a.Overdue, page.ToneWarn)
	closing("chore.ready", a.Ready, page.ToneGood)
	if running := len(a.Open) - len(a.Overdue) - len(a.Ready); running > 0 {
		waiting := view.Task{Text: locale.M("chore.running", locale.Count(running)), Detail: t.listing("chore.awaited", t.Labels.NamesOf(a.Awaited))}
		if due := t.NextDeadline(); !due.IsZero() && len(a.Overdue) == 0 {
			waiting.Text = locale.M("chore.running_until", locale.Count(running), locale.Time("deadline", due))
		}
		tasks = append(tasks, waiting)
	}
	return tasks
}

// tableTasks are those of a game played face to face.
func (t deskTournament) tableTasks() (tasks []view.Task) {
	a := t.Agenda
	if len(a.Open) == 0 {
		return nil
	}
	if paused := t.PausedAt(); !paused.IsZero() {
		tasks = append(tasks, view.Task{Text: paused, Tone: page.ToneWarn, Action: view.TaskAction{Label: locale.M("clock.run_on"), URL: t.Desk + "/clock", Post: true}})
	} else if t.NextDeadline().IsZero() && t.Settings.Minutes > 0 && len(a.Open) == t.contested(t.Round()) {
		tasks = append(tasks, view.Task{Text: locale.M("chore.no_clock"), Action: view.TaskAction{Label: locale.M("desk_clock.start"), URL: t.Desk + "/clock", Post: true}})
	}
	if len(a.Disputed) > 0 {
		tasks = append(tasks, view.Task{
			Text: locale.M("chore.disputed", locale.Count(len(a.Disputed))), Detail: t.listing("chore.tables", tablesOf(a.Disputed)), Tone: page.ToneWarn,
			Action: view.TaskAction{Label: locale.M("chore.settle"), URL: t.SlipURL(a.Disputed[0])},
		})
	}
	if len(a.Claimed) > 0 {
		tasks = append(tasks, view.Task{
			Text: locale.M("chore.claimed", locale.Count(len(a.Claimed))), Detail: t.listing("chore.tables", tablesOf(a.Claimed)), Tone: page.ToneWarn,
			Action: view.TaskAction{Label: locale.M("chore.check"), URL: t.SlipURL(a.Claimed[0])},
		})
	}
	return append(tasks, view.Task{
		Text: locale.M("chore.out", locale.Count(len(a.Open))), Detail: t.listing("chore.tables", tablesOf(a.Open)), Tone: page.ToneGood,
		Action: view.TaskAction{Label: locale.M("chore.enter_slips"), URL: t.Desk + "/slips"},
	})
}

// contested counts a round's matches, byes left out.
func (t deskTournament) contested(round int) int {
	return len(slices.DeleteFunc(t.MatchesIn(round), (*tournament.Match).Unopposed))
}

func tablesOf(matches []*tournament.Match) []string {
	tables := make([]string, len(matches))
	for i, m := range matches {
		tables[i] = strconv.Itoa(m.Table)
	}
	return tables
}

// listing fills a message with a list, cut short if long. It is zero for an empty one.
func (t deskTournament) listing(key string, items []string) locale.Message {
	count := len(items)
	if count == 0 {
		return locale.Message{}
	}
	if count > mostNamed+1 {
		items = append(items[:mostNamed:mostNamed], t.Printer.T("chore.others", locale.Count(count-mostNamed)))
	}
	return locale.M(key, locale.Count(count), locale.List("list", items))
}

// A ToDo is a tournament with what it needs.
type ToDo struct {
	T     deskTournament
	Tasks []view.Task
}

// ToDoOf returns a tournament with what it needs.
func ToDoOf(r *page.Request, t club.Tournament) (a ToDo, err error) {
	a.T = atDesk(r, t)
	a.Tasks, err = tasksOf(r, a.T)
	return a, err
}

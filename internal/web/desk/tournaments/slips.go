package tournaments

import (
	"net/url"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type slipsView struct {
	T     deskTournament
	Round int // 0 for the matches being played
	Out   tablesOut
	Past  []deskMatchList // the results of Round, shown in place of Out

	Line     *view.MatchLine  // nil until a table is chosen
	Buttons  []deskForm       // forms with nothing to type, such as confirming a player's slip
	Warnings []locale.Message // about what the players have reported
	Form     *deskForm
	Barred   bool   // from a helper: only the referee may change this result
	First    string // the input that takes the focus; "" leaves it on the table number
	Held     slipWorking
	Preview  slipWorking
}

// A slipWorking is a match's arithmetic, or why there is none yet.
type slipWorking struct {
	Score   string
	Report  *document.Document
	Missing locale.Message
}

// tablesOut is the part "tables-out".
type tablesOut struct {
	T     deskTournament
	Lines []deskMatchLine
	Next  []view.Task
}

// SlipURL returns the address at which a match's slip is typed.
func (t deskTournament) SlipURL(m *tournament.Match) string {
	query := url.Values{"table": {strconv.Itoa(m.Table)}}
	if m.Round != t.Round() && !m.Open() {
		query.Set("round", strconv.Itoa(m.Round))
	}
	return t.Desk + "/slips?" + query.Encode()
}

func findTablesOut(r *page.Request, t deskTournament) (tablesOut, error) {
	out := tablesOut{T: t}
	for _, list := range t.deskMatchLists(t.Agenda.Open) {
		out.Lines = append(out.Lines, list.Lines...)
	}
	if t.Helping {
		return out, nil
	}
	var err error
	out.Next, err = drawTasks(r, t)
	return out, err
}

// showTablesOut lets a page keep up with the slips that others enter.
func showTablesOut(r *page.Request, t deskTournament) error {
	out, err := findTablesOut(r, t)
	if err != nil {
		return err
	}
	return r.RenderPart("desk-slips", "tables-out", out)
}

// slipMatch returns the match that the path or the table's number names, or nil.
func (t deskTournament) slipMatch(r *page.Request, round int) (*tournament.Match, error) {
	if r.Path("match") != "" {
		return t.pathMatch(r)
	}
	if !r.Asks("table") || r.Text("table") == "" {
		return nil, nil
	}
	table, err := r.Whole("table", locale.M("public.table"))
	if err != nil {
		return nil, err
	}
	return t.MatchAt(round, table)
}

func showSlip(r *page.Request, t deskTournament) (err error) {
	if !t.Tables() {
		return page.ErrNoPage
	}
	data := slipsView{T: t}
	if round, _ := strconv.Atoi(r.HTTP.URL.Query().Get("round")); round >= 1 && round <= t.Round() && !t.Helping {
		data.Round, data.Past = round, t.deskMatchLists(t.MatchesIn(round))
	}
	if data.Out, err = findTablesOut(r, t); err != nil {
		return err
	}
	m, err := t.slipMatch(r, data.Round)
	if err != nil {
		return err
	}
	if m != nil {
		data.open(r, m)
		if r.Previewing() {
			data.Preview = rehearseSlip(r, t, m)
		}
	}
	return r.RenderForm("desk-slips", data)
}

// open puts a match's forms on the page, with what is already known of its result.
func (data *slipsView) open(r *page.Request, m *tournament.Match) {
	t := data.T
	data.Line = new(t.LineOf(m))
	action := t.Desk + "/slips/" + strconv.Itoa(m.ID)
	forms := t.Forms(r.Printer, t.Labels, m, t.Seat(r.Actor, m))
	if data.Barred = t.Helping && (len(forms) == 0 || !club.AtHand(t.Tournament.Tournament, m)); data.Barred {
		forms = nil
	}
	for i, form := range forms {
		shown := deskForm{Form: form, Action: action + data.roundQuery(), Hidden: url.Values{"form": {form.ID}, "seen": {r.Seen(m)}}}
		if len(form.Groups) == 0 {
			shown.Action = action + "/button" + data.roundQuery() // so that its refusal does not blank the slip
			data.Buttons = append(data.Buttons, shown)
		} else if i == view.SlipAmong(forms) {
			// The paper slip is typed by habit, and Space would untick a box that a report had ticked.
			for j, group := range shown.Groups {
				if group.Blank != nil {
					shown.Groups[j].Filled = group.Blank
				}
			}
			data.Form = &shown
		}
	}
	if len(data.Buttons) > 0 {
		data.Warnings = t.warnings(m)
	}
	// After a conflict the keys that follow go to the table number, so that haste cannot overwrite a slip.
	if data.Form != nil && !r.Conflicted() {
		first := data.Form.Groups[0]
		data.First = first.Prefix + first.Fields[0].Name
	}
	if !m.Open() || len(data.Buttons) > 0 || len(m.Attempts) > 1 {
		data.Held = t.working(m)
	}
}

func (data *slipsView) roundQuery() string {
	if data.Round == 0 {
		return ""
	}
	return "?round=" + strconv.Itoa(data.Round)
}

func (t deskTournament) working(m *tournament.Match) slipWorking {
	return slipWorking{Score: t.LineOf(m).Score, Report: new(t.Report(t.Printer, m))}
}

func rehearseSlip(r *page.Request, t deskTournament, m *tournament.Match) slipWorking {
	after, err := playing.Rehearse(r.Ctx, r.Club, r.Actor, t.ID, r.Printer, submission(r, m))
	if err != nil {
		return slipWorking{Missing: refusal.Reason(err)}
	}
	return atDesk(r, after).working(after.Match(m.ID))
}

func saveSlip(r *page.Request, t deskTournament) error {
	if r.Previewing() {
		return showSlip(r, t)
	}
	if !t.Tables() {
		return page.ErrNoPage
	}
	m, err := t.pathMatch(r)
	if err != nil {
		return err
	}
	r.Back = t.SlipURL(m)
	change, err := playing.Submit(r.Ctx, r.Club, r.Actor, t.ID, r.Printer, submission(r, m))
	if err != nil {
		return err
	}
	t = atDesk(r, change.Tournament)
	line := t.LineOf(t.Match(m.ID))
	result := line.Summary(t.Labels)
	if line.Score != "" {
		result = locale.M("desk_slips.score", locale.Text("a", line.Names[0]), locale.Text("score", line.Score), locale.Text("b", line.Names[1]))
	}
	if halves := line.Scores(); line.Score != "" && halves[0] == halves[1] && t.Traits().Eliminates {
		result = locale.M("desk_slips.goes_through", locale.Sub("result", result), locale.Text("name", t.Name(line.Winner())))
	}
	r.Warn(t.warnings(line.Match)...)
	saved := locale.M("desk_slips.saved", locale.Int("table", m.Table), locale.Sub("result", result))
	if m.Round != t.Round() {
		saved = locale.M("desk_slips.saved_earlier", locale.Sub("round", t.RoundName(m.Round, m.Stage)), locale.Sub("saved", saved))
	}
	// Back to the round being played, or its next slip would overwrite an old one at the same table.
	return changed(r, change, t.Desk+"/slips", saved)
}

package tools

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/chart"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

func coachRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Anyone, "/tools/coach", coached(rateOrders)).FromItself(),
		page.Get(page.Anyone, "/tools/coach/reply", coached(findReply)).FromItself(),
		page.Get(page.Anyone, "/tools/coach/perfect", coached(showPerfectPlay)).FromItself(),
		page.Get(page.Anyone, "/tools/practice", coached(showPractice)).From(coached(showPracticeTerms)),
		page.Post(page.Anyone, "/tools/practice", coached(playPractice)).From(coached(showPractice)),
	}
}

// coached keeps a page from a club that has switched the coach off. Practice
// goes with it, since the house shows the solver's orders after each duel.
func coached(h page.Handler) page.Handler {
	return func(r *page.Request) error {
		if !r.Settings.Coach {
			return refusal.NotFound("player_settings.coach_off")
		}
		return h(r)
	}
}

// A coachView is one of the coach's pages: the question as it was typed, and
// whichever answer the page gives.
type coachView struct {
	Tabs                          []page.Tab
	Budget, Against, Orders, Name string
	Pending                       string // the address to ask again, while the coach is at work
	Caveat                        locale.Message

	Rating   *ratingView
	Reply    *replyView
	Portrait *portraitView
}

func newCoachView(r *page.Request) coachView {
	starting := duel.StartingBudget().String()
	return coachView{
		Tabs: []page.Tab{
			{URL: "/tools/coach", Label: locale.M("coach_page.rate")},
			{URL: "/tools/coach/reply", Label: locale.M("coach_page.reply")},
			{URL: "/tools/coach/perfect", Label: locale.M("coach_page.perfect")},
		},
		Budget: cmp.Or(r.Text("budget"), starting), Against: cmp.Or(r.Text("against"), starting), Orders: r.Text("orders"), Name: r.Text("name"),
	}
}

func (c coachView) budgets() (pair coach.Pair, err error) {
	if pair[0], err = duel.ParseBudget(c.Budget); err != nil {
		return pair, page.BlameInput(duels.Refusal(err), "budget")
	}
	pair[1], err = duel.ParseBudget(c.Against)
	return pair, page.BlameInput(duels.Refusal(err), "against")
}

// askPlan returns the plan at hand, and notes on the page what it lacks.
func askPlan(r *page.Request, data *coachView, pair coach.Pair) (coach.Plan, error) {
	plan, err := r.Coach.AskPlan(pair)
	if plan.Pending {
		data.Pending = r.HTTP.URL.RequestURI()
	} else {
		data.Caveat = plan.Caveat()
	}
	return plan, err
}

func rateURL(orders duel.Orders, against duel.Budget) string {
	return "/tools/coach?" + url.Values{"orders": {orders.String()}, "budget": {orders.Budget().String()}, "against": {against.String()}}.Encode()
}

type ratingView struct {
	coach.Rating
	Chart chart.Bars
}

func rateOrders(r *page.Request) error {
	data := newCoachView(r)
	if !r.Asks("orders") {
		return r.Render("coach-rate", data)
	}
	pair, err := data.budgets()
	if err != nil {
		return err
	}
	orders, err := duels.ReadOrders(data.Orders, pair[0])
	if err != nil {
		return page.BlameInput(err, "orders")
	}
	past, err := heroes.PastOrders(r.Ctx, r.Club, coach.Studied)
	if err != nil {
		return err
	}
	plan, err := askPlan(r, &data, pair)
	if err != nil {
		return err
	}
	rating, err := plan.Rate(orders, past)
	if err != nil {
		return err
	}
	data.Rating = &ratingView{Rating: rating, Chart: chart.Bars{Caption: r.Printer.T("coach_page.chances"), Max: 1}}
	for i, mark := range rating.Marks() {
		bar := chart.Bar{Label: r.Printer.Say(mark.Against), Value: mark.Chance, Text: coach.Chance(r.Printer, mark.Chance), Series: i}
		data.Rating.Chart.Bars = append(data.Rating.Chart.Bars, bar)
	}
	return r.Render("coach-rate", data)
}

type replyView struct {
	coach.Reply
	Table   document.Document
	RateURL string
}

func findReply(r *page.Request) error {
	data := newCoachView(r)
	if !r.Asks("orders") && !r.Asks("name") {
		return r.Render("coach-reply", data)
	}
	pair, err := data.budgets()
	if err != nil {
		return err
	}
	against, err := opponentsOrders(r, data)
	if err != nil {
		return err
	}
	reply, ready, err := r.Coach.AskReply(pair[0], against)
	switch {
	case err != nil:
		return err
	case ready:
		data.Reply = &replyView{Reply: reply, Table: reply.Outcomes(r.Printer), RateURL: rateURL(reply.Orders, against[0].Budget())}
	default:
		data.Pending = r.HTTP.URL.RequestURI()
	}
	return r.Render("coach-reply", data)
}

func opponentsOrders(r *page.Request, data coachView) ([]duel.Orders, error) {
	switch {
	case (data.Name == "") == (data.Orders == ""):
		return nil, refusal.Invalid("coach_page.name_or_orders").In("name")
	case data.Name != "":
		return heroes.Scout(r.Ctx, r.Club, data.Name, solver.MaxHistory)
	default:
		against, err := coach.ReadList(data.Orders)
		return against, page.BlameInput(err, "orders")
	}
}

type portraitView struct {
	Value      locale.Message // zero for an adapted plan
	Suggestion duel.Orders
	Again      string
	Rounds     *chart.Heat // nil past the solver's limit, where it would be vast
	Means      [2]chart.Bars
	Likeliest  document.Document
}

func showPerfectPlay(r *page.Request) error {
	data := newCoachView(r)
	if r.Refused != nil {
		return r.Render("coach-perfect", data)
	}
	pair, err := data.budgets()
	if err != nil {
		return err
	}
	plan, err := askPlan(r, &data, pair)
	if err == nil && !plan.Pending {
		data.Portrait, err = portraitOf(r, plan)
	}
	if err != nil {
		return err
	}
	return r.Render("coach-perfect", data)
}

func portraitOf(r *page.Request, plan coach.Plan) (data *portraitView, err error) {
	p := r.Printer
	data = &portraitView{Again: r.HTTP.URL.RequestURI(), Likeliest: coach.Likeliest(p, plan.A)}
	if !plan.Adapted() {
		data.Value = coach.Value(plan.Budgets, plan.Solution)
	}
	if coach.CheckLimit(plan.Budgets[0]) == nil {
		data.Rounds = roundsPicture(p, coach.RoundShares(plan.A))
	}
	attack, defence := coach.Means(plan.A)
	captions := [2]string{p.T("coach_page.mean_attack"), p.T("coach_page.mean_defence")}
	for series, means := range [][duel.Rounds]float64{attack, defence} {
		bars := chart.Bars{Caption: captions[series], Max: max(attack[0], defence[0]), Upright: true}
		for i, mean := range means {
			bars.Bars = append(bars.Bars, chart.Bar{Label: strconv.Itoa(i + 1), Value: mean, Text: p.Decimal(mean, 1), Series: series})
		}
		data.Means[series] = bars
	}
	data.Suggestion, err = plan.Suggest()
	return data, err
}

func roundsPicture(p *locale.Printer, shares [][]float64) *chart.Heat {
	return &chart.Heat{
		Caption: p.T("coach_page.rounds"), Across: p.T("sealing.line_attack"), Up: p.T("sealing.line_defence"),
		Values: shares, Text: func(share float64) string { return coach.Chance(p, share) },
	}
}

package coach

import (
	"context"
	"fmt"
	"strings"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// A Reply is the best orders against an opponent who repeats one of some sets.
type Reply struct {
	Orders  duel.Orders   `json:"orders"`
	Chance  float64       `json:"chance"`
	Against []duel.Orders `json:"against"`
}

// ReadList reads an opponent's sets of orders, one a line, whatever they spend.
func ReadList(text string) (list []duel.Orders, err error) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		orders, err := duel.ParseOrders(line)
		if err == nil {
			err = checkAlone(orders)
		}
		if err != nil {
			return nil, refusal.Invalid("coach.in_set", locale.Int("n", len(list)+1), locale.Sub("fault", refusal.Reason(explain(err))))
		}
		list = append(list, orders)
	}
	return list, nil
}

// checkAlone checks orders against the budget that they spend.
func checkAlone(orders duel.Orders) error {
	spent := clamp(Pair{orders.Budget()}, duel.Budget{Attack: duel.Rounds, Defence: duel.Rounds}, duel.Budget{Attack: duel.MaxPoints, Defence: duel.MaxPoints})
	return orders.Check(spent[0])
}

// BestReply tries every set of orders of a budget against a list.
func BestReply(ctx context.Context, budget duel.Budget, against []duel.Orders) (Reply, error) {
	best, err := solver.BestReplyToOrders(ctx, budget, against)
	return Reply{Orders: best.Orders, Chance: best.Odds.Chance(), Against: against}, explain(err)
}

// AskReply is [BestReply] for a visitor: it queues the search,
// and is asked again until the reply is ready.
func (c *Coach) AskReply(budget duel.Budget, against []duel.Orders) (reply Reply, ready bool, err error) {
	if err := checkQuestion(budget, against); err != nil {
		return Reply{}, false, err
	}
	key := fmt.Sprint("reply ", budget, against)
	if done, ok := c.outcomes.Get(key); ok {
		return done.reply, true, done.err
	}
	queued := c.queue.add(job{key: key, run: func(ctx context.Context) (done outcome) {
		done.reply, done.err = BestReply(ctx, budget, against)
		return done
	}}, forVisitor)
	if !queued {
		return Reply{}, false, refusal.Throttled("coach.busy")
	}
	return Reply{}, false, nil
}

// checkQuestion refuses at once what a visitor's search would refuse later.
func checkQuestion(budget duel.Budget, against []duel.Orders) error {
	if len(against) == 0 || len(against) > solver.MaxHistory {
		return explain(&solver.HistoryError{Found: len(against)})
	}
	for _, orders := range against {
		if err := CheckLimit(budget, orders.Budget()); err != nil {
			return err
		}
	}
	return nil
}

// Verdict says what the reply is worth, and what it risks.
func (r Reply) Verdict() locale.Message {
	return locale.M("coach.reply_chance", locale.Count(len(r.Against)), locale.Percent("chance", r.Chance, 1))
}

// Outcomes tells how the reply fares against each set.
func (r Reply) Outcomes(p *locale.Printer) document.Document {
	table := document.Table{Columns: []document.Column{{Title: p.T("coach.their_orders")}, {Title: p.T("coach.outcome")}}}
	for _, theirs := range r.Against {
		result := duel.Resolve(r.Orders, theirs)
		key := [...]string{rules.Nobody: "coach.replayed", rules.A: "coach.won", rules.B: "coach.lost"}[result.Winner]
		outcome := locale.M(key, locale.Int("a", result.A.Rounds), locale.Int("b", result.B.Rounds))
		if result.DecidedBy == duel.BySum || result.DecidedBy == duel.ByBest {
			outcome = locale.M("coach.on_tie_break", locale.Sub("outcome", outcome))
		}
		table.Rows = append(table.Rows, []string{theirs.String(), p.Say(outcome)})
	}
	return document.Of(table)
}

// Report tells the reply.
func (r Reply) Report(p *locale.Printer) document.Document {
	doc := document.Document{Title: p.T("coach.best_reply")}
	doc.Add(document.Code(r.Orders.String()), document.Paragraph{Text: p.Say(r.Verdict())})
	doc.Add(r.Outcomes(p).Blocks...)
	return doc
}

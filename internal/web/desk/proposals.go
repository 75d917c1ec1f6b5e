package desk

import (
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const proposalsPath = "/desk/proposals"

func showProposals(r *page.Request) error {
	waiting, err := fighters.Proposals(r.Ctx, r.Club, r.Actor)
	if err != nil {
		return err
	}
	return r.Render("desk-proposals", waiting)
}

func answerProposal(r *page.Request, number int) error {
	if err := fighters.AnswerProposal(r.Ctx, r.Club, r.Actor, number, r.Ticked("accept")); err != nil {
		return err
	}
	if r.Ticked("accept") {
		return r.Redirect(proposalsPath, locale.M("proposal.accepted"))
	}
	return r.Redirect(proposalsPath, locale.M("proposal.declined"))
}

func proposalTasks(r *page.Request) ([]view.Task, error) {
	waiting, err := fighters.Proposals(r.Ctx, r.Club, r.Actor)
	if len(waiting) == 0 {
		return nil, err
	}
	return []view.Task{{
		Text: locale.M("proposal.task", locale.Count(len(waiting))), Tone: page.ToneWarn,
		Action: view.TaskAction{Label: locale.M("proposal.review"), URL: proposalsPath},
	}}, err
}

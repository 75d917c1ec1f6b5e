package player

import (
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// Routes lists the area's pages and actions.
//
// The referee holds every private link, so no page here shows orders that were
// sealed earlier. Nor does one show an address.
func Routes() []page.Route {
	return []page.Route{
		page.Get(page.Anyone, "/join/{token}", showCall),
		page.Post(page.Anyone, "/join/{token}", signUp).From(showCall),
		page.Get(page.Anyone, lostLinkPath, showLostLink),
		page.Post(page.Anyone, lostLinkPath, sendLink).From(showLostLink),
		page.Get(page.Anyone, "/letter/{token}", showLetter),
		page.Post(page.Anyone, "/letter/{token}", answerLetter),

		page.Get(page.Player, "/p/{token}", showPrivate),
		page.Get(page.Player, "/p/{token}/code.svg", sendCode),
		page.Post(page.Player, "/p/{token}/t/{id}/m/{match}", page.WithNumber("match", playPrivately)).From(showPrivate),
		page.Get(page.Player, "/p/{token}/pulse", sendPulse),
		page.Post(page.Player, "/p/{token}/t/{id}", changePlace).From(showPrivate),
		page.Post(page.Player, "/p/{token}/ladders/{game}", changeRung).From(showPrivate),
		page.Post(page.Player, "/p/{token}/challenges", issueChallenge).From(showPrivate),
		page.Get(page.Player, "/p/{token}/challenges/{number}", showChallenge),
		page.Post(page.Player, "/p/{token}/challenges/{number}", answerChallenge).From(showChallenge),
		page.Post(page.Player, "/p/{token}/challenges/{number}/play", playChallenge).From(showChallenge),
		page.Get(page.Player, "/p/{token}/settings", showSettings),
		page.Post(page.Player, "/p/{token}/settings", savePreferences).From(showSettings),
		page.Post(page.Player, "/p/{token}/sheet", proposeSheet).From(showSettings),
		page.Get(page.Player, "/p/{token}/t/{id}/list", view.WithTournament(showOwnList)),
		page.Post(page.Player, "/p/{token}/t/{id}/list", view.WithTournament(handInOwnList)).From(view.WithTournament(showOwnList)).Uploads(),
		page.Get(page.Player, "/p/{token}/t/{id}/list/file", view.WithTournament(sendOwnList)),
		page.Get(page.Player, "/p/{token}/standing", showOwnOrders),
		page.Post(page.Player, "/p/{token}/standing", leaveOwnOrders).From(showOwnOrders),
		page.Post(page.Player, "/p/{token}/discord/notices", chooseDirect),
		page.Post(page.Player, "/p/{token}/discord/unlink", unlinkDiscord),
	}
}

package desk

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// showWayIn gives whoever sits at the club's computer a link to become the first
// organiser, or to set a password. The link goes to that computer's screen and
// never into the answer, so asking for it proves nothing and gains nothing.
func showWayIn(r *page.Request) error {
	if r.Desktop() == nil {
		return refusal.Forbidden("recovery.elsewhere")
	}
	founded, err := access.IsSetUp(r.Ctx, r.Club)
	if err != nil {
		return err
	}
	path, begin := "/setup/", access.Invite
	if founded {
		path, begin = "/recover/", access.BeginRecovery
	}
	token, err := begin(r.Ctx, r.Club, club.Terminal())
	if err != nil {
		return err
	}
	r.Desktop().Show(path + token)
	return r.Redirect(page.SignInPath, locale.M("recovery.opened"))
}

type recoveryView struct {
	URL        string
	Organisers []page.Option
}

func showRecovery(r *page.Request) error {
	organisers, err := access.Recoverable(r.Ctx, r.Club, r.Path("token"))
	if err != nil {
		return err
	}
	data := recoveryView{URL: r.HTTP.URL.Path}
	for _, o := range organisers {
		data.Organisers = append(data.Organisers, page.Option{Value: o.Name, Label: o.Name})
	}
	return r.Render("recovery", data)
}

func recoverPassword(r *page.Request) error {
	token, err := access.Recover(r.Ctx, r.Club, r.Path("token"), r.Text("name"), r.Typed("password"))
	if err != nil {
		return err
	}
	r.KeepSignIn(token)
	return r.Redirect("/desk", locale.M("team.password_changed"))
}

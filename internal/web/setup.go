package web

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/example"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

type setupView struct {
	club.Invitation
	URL         string
	Club        clubForm
	MinPassword int
}

// A clubForm is the club's settings, for the part "club-fields".
type clubForm struct {
	club.Settings
	Seen      string
	GuessZone bool // a script puts the browser's zone in place of the club's
}

// languageOptions offers each language under its own name.
func languageOptions() (options []option) {
	for _, lang := range locale.Languages() {
		options = append(options, option{Value: string(lang), Label: locale.NewPrinter(lang, time.UTC).T("web.language")})
	}
	return options
}

// Languages returns the choice of a club's language.
func (clubForm) Languages() []option { return languageOptions() }

// typedSettings reads the part "club-fields".
func (v *visit) typedSettings() club.SettingsChange {
	return club.SettingsChange{Name: new(v.text("club")), Language: new(v.text("language")), Zone: new(v.text("zone"))}
}

func (s *Server) showSetup(v *visit) error {
	invitation, err := s.club.Invitation(v.ctx, v.path("token"))
	if err != nil {
		return err
	}
	form := clubForm{Settings: v.settings}
	if form.Name == "" {
		form.Language, form.GuessZone = v.printer.Language(), v.refused == nil
	}
	return v.render("setup", setupView{Invitation: invitation, URL: v.r.URL.Path, Club: form, MinPassword: club.MinPassword})
}

func (s *Server) acceptInvitation(v *visit) error {
	invitation, err := s.club.Invitation(v.ctx, v.path("token"))
	if err != nil {
		return err
	}
	var token string
	if invitation.First {
		token, err = s.club.Found(v.ctx, v.path("token"), v.text("name"), v.typed("password"), v.typedSettings())
	} else {
		token, err = s.club.AcceptInvitation(v.ctx, v.path("token"), v.text("name"), v.typed("password"))
	}
	if err != nil {
		return err
	}
	v.setCookie(signInCookie, token, club.SignInLife)
	if invitation.First && v.ticked("example") {
		// The invitation is spent, so a failure here must not lead back to its form.
		if err := s.fillExampleAs(v, token); err != nil {
			v.warn(refusal.Reason(err))
		}
	}
	return v.redirect("/desk", locale.M("setup.welcome", locale.Text("name", v.text("name"))))
}

func (s *Server) fillExampleAs(v *visit, token string) error {
	organiser, err := s.club.SignedIn(v.ctx, token)
	if err != nil {
		return err
	}
	return example.Fill(v.ctx, s.club, club.AsOrganiser(organiser.ID))
}

package desk

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

func restoreAtFirstRun(r *page.Request) error {
	invitation, err := access.FindInvitation(r.Ctx, r.Club, r.Path("token"))
	if err != nil {
		return err
	}
	if !invitation.First {
		return refusal.Forbidden("club.referee_only")
	}
	name, file, err := r.Stream()
	if err != nil {
		return err
	}
	contents, err := backup.ReplaceNew(r.Ctx, r.Club, name, file)
	return restored(r, contents, err)
}

func restoreFile(r *page.Request) error {
	name, file, err := r.Stream()
	if err != nil {
		return err
	}
	// A file that is never held whole cannot be carried through a confirmation page.
	if !r.Ticked("replace") {
		return refusal.Invalid("restoring.tick").In("replace")
	}
	contents, err := backup.Replace(r.Ctx, r.Club, r.Actor, name, file)
	return restored(r, contents, err)
}

func restoreKept(r *page.Request) error {
	kept, err := backup.Find(r.Club, r.Actor, r.Typed("name"))
	if err != nil {
		return err
	}
	if r.Back = backupsPath; !r.Confirmed() {
		return refusal.Unconfirmed("restoring.would_go_back", locale.Time("at", kept.At)).With(locale.M("restoring.effects"))
	}
	contents, err := backup.GoBack(r.Ctx, r.Club, r.Actor, kept.Name)
	return restored(r, contents, err)
}

// restored leads into the club that a backup brought: by its sign-in, or if it has no organiser, by an invitation.
func restored(r *page.Request, contents club.Contents, err error) error {
	if err != nil {
		return err
	}
	done := locale.M("restoring.done", locale.Sub("contents", contents.Tell()))
	founded, err := access.IsSetUp(r.Ctx, r.Club)
	if err != nil {
		return err
	}
	if founded {
		return r.Redirect(page.SignInPath, done, locale.M("restoring.sign_in"))
	}
	token, err := access.Invite(r.Ctx, r.Club, club.Terminal())
	if err != nil {
		return err
	}
	return r.Redirect("/setup/"+token, done)
}

package web

import (
	"context"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (s *Server) mailRoutes() []Route {
	return []Route{
		get(Organiser, "/desk/mail", s.showOutbox(true)),
		get(Organiser, "/desk/mail/sent", s.showOutbox(false)),
		post(Organiser, "/desk/mail/{mail}/retry", s.changeMail((*club.Club).RetryMail, locale.M("mail_page.retried"))),
		post(Organiser, "/desk/mail/{mail}/dismiss", s.changeMail((*club.Club).DismissMail, locale.M("mail_page.dismissed"))),
		get(Organiser, "/desk/mail/replies", s.showReplies),
		post(Organiser, "/desk/mail/replies", s.pasteReply).from(s.showReplies),
		get(Organiser, "/desk/mail/account", s.showMailAccount),
		post(Organiser, "/desk/mail/account", s.saveMailAccount).from(s.showMailAccount),
		post(Organiser, "/desk/mail/test", s.testMailAccount).from(s.showMailAccount),
		post(Organiser, "/desk/mail/forget", s.forgetMailAccount),
	}
}

// A mailFrame is what the mail pages share, for the part "mail-head".
type mailFrame struct {
	Mailbox club.Mailbox
	Paused  bool
	Tabs    []tab
}

func (s *Server) mailFrame(v *visit) (mailFrame, error) {
	mailbox, err := s.club.Mailbox(v.ctx, v.actor)
	return mailFrame{Mailbox: mailbox, Paused: v.settings.Paused, Tabs: []tab{
		{Label: locale.M("mail_page.outbox"), URL: "/desk/mail"},
		{Label: locale.M("mail_page.replies"), URL: "/desk/mail/replies"},
		{Label: locale.M("mail_page.sent"), URL: "/desk/mail/sent"},
		{Label: locale.M("mail_page.account"), URL: "/desk/mail/account"},
	}}, err
}

// mailChores tells the desk's home page of mail that is not moving.
func (s *Server) mailChores(v *visit) (chores []chore, err error) {
	mailbox, err := s.club.Mailbox(v.ctx, v.actor)
	if err != nil {
		return nil, err
	}
	account := choreAction{Label: locale.M("mail_page.account"), URL: "/desk/mail/account"}
	if loaded, err := s.mailSettings().Load(); err != nil {
		chores = append(chores, chore{Text: refusal.Reason(err), Tone: toneWarn, Action: account})
	} else if mailbox.Sends && loaded.IsZero() {
		chores = append(chores, chore{Text: locale.M("mail_page.elsewhere"), Tone: toneWarn, Action: account})
	}
	if mailbox.Fault != "" {
		chores = append(chores, chore{Text: locale.M("mail_page.unread", locale.Text("fault", mailbox.Fault)), Tone: toneWarn, Action: account})
	}
	outbox := choreAction{Label: locale.M("mail_page.title"), URL: "/desk/mail"}
	if mailbox.Unsent > 0 && !mailbox.Sends {
		chores = append(chores, chore{
			Text: locale.M("mail_page.to_pass_on", locale.Count(mailbox.Unsent)), Detail: locale.M("mail_page.to_pass_on_help"), Tone: toneWarn, Action: outbox,
		})
	}
	if mailbox.Troubles > 0 {
		chores = append(chores, chore{Text: locale.M("mail_page.troubles", locale.Count(mailbox.Troubles)), Tone: toneWarn, Action: outbox})
	}
	return chores, nil
}

type outboxView struct {
	mailFrame
	Pending bool
	Mails   []club.Mail
	Pager   pager
}

func (s *Server) showOutbox(pending bool) handler {
	return func(v *visit) (err error) {
		view := outboxView{Pending: pending}
		if view.mailFrame, err = s.mailFrame(v); err != nil {
			return err
		}
		mails, err := s.club.Outbox(v.ctx, v.actor, pending, v.window())
		if err != nil {
			return err
		}
		view.Mails, view.Pager = paged(v, mails)
		return v.render("mail-outbox", view)
	}
}

func (s *Server) changeMail(change func(*club.Club, context.Context, club.Actor, int) error, done locale.Message) handler {
	return func(v *visit) error {
		id, err := v.pathNumber("mail")
		if err != nil {
			return err
		}
		if err := change(s.club, v.ctx, v.actor, id); err != nil {
			return err
		}
		return v.redirect("/desk/mail", done)
	}
}

type repliesView struct {
	mailFrame
	Heroes   []option
	Arrivals []club.Arrival
	Pager    pager
}

func (s *Server) showReplies(v *visit) (err error) {
	var view repliesView
	if view.mailFrame, err = s.mailFrame(v); err != nil {
		return err
	}
	duellists, err := s.club.Duellists(v.ctx)
	if err != nil {
		return err
	}
	for _, d := range duellists {
		view.Heroes = append(view.Heroes, option{Value: d.Tournament + "/" + d.Hero, Label: d.Hero + " · " + d.Title})
	}
	arrivals, err := s.club.Arrivals(v.ctx, v.actor, v.window())
	if err != nil {
		return err
	}
	view.Arrivals, view.Pager = paged(v, arrivals)
	return v.render("mail-replies", view)
}

func (s *Server) pasteReply(v *visit) error {
	id, hero, chosen := strings.Cut(v.typed("hero"), "/")
	if !chosen {
		return refusal.Invalid("mail_page.choose_hero").In("hero")
	}
	received, err := club.ReadTime(v.text("received"), "00:00", v.settings.Zone)
	if err != nil {
		return blameInput(err, "received")
	}
	done, err := s.club.PasteReply(v.ctx, v.actor, id, hero, v.typed("reply"), received)
	if err != nil {
		return err
	}
	return v.redirect("/desk/mail/replies", done)
}

package desk

import (
	"context"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

func mailRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, "/desk/mail", showOutbox(true)),
		page.Get(page.Organiser, "/desk/mail/sent", showOutbox(false)),
		page.Post(page.Organiser, "/desk/mail/{mail}/retry", changeMail(notices.RetryMail, "/desk/mail", locale.M("mail_page.retried"))),
		page.Post(page.Organiser, "/desk/mail/{mail}/dismiss", changeMail(notices.DismissMail, "/desk/mail", locale.M("mail_page.dismissed"))),
		page.Post(page.Organiser, "/desk/mail/retry", changeOutbox(notices.RetryAll)),
		page.Post(page.Organiser, "/desk/mail/send-old", changeOutbox(notices.SendParked)),
		page.Post(page.Organiser, "/desk/mail/dismiss", changeOutbox(notices.DismissAll)),
		page.Post(page.Organiser, "/desk/mail/clear", changeOutbox(notices.Clear)),
		page.Get(page.Organiser, "/desk/mail/write", showCircular),
		page.Post(page.Organiser, "/desk/mail/write", sendCircular).From(showCircular),
		page.Get(page.Organiser, "/desk/mail/replies", showReplies),
		page.Post(page.Organiser, "/desk/mail/replies", pasteReply).From(showReplies),
		page.Post(page.Organiser, "/desk/mail/replies/{mail}/address", page.WithNumber("mail", addAddress)),
		page.Post(page.Organiser, "/desk/mail/replies/{mail}/read", changeMail(notices.MarkRead, "/desk", locale.M("mail_page.marked_read"))),
		page.Post(page.Organiser, "/desk/mail/unfetched/{mail}/skip", page.WithNumber("mail", skipUnfetched)),
		page.Get(page.Organiser, "/desk/mail/account", showMailAccount),
		page.Post(page.Organiser, "/desk/mail/account", saveMailAccount).From(showMailAccount),
		page.Post(page.Organiser, "/desk/mail/microsoft", beginMicrosoft).From(showMailAccount),
		page.Post(page.Organiser, "/desk/mail/microsoft/finish", finishMicrosoft).From(showMicrosoft),
		page.Post(page.Organiser, "/desk/mail/test", testMailAccount).From(showMailAccount),
		page.Post(page.Organiser, "/desk/mail/forget", forgetMailAccount),
	}
}

// A mailFrame is what the mail pages share, for the part "mail-head".
type mailFrame struct {
	Mailbox notices.Mailbox
	Paused  bool
	Tabs    []page.Tab
}

func newMailFrame(r *page.Request) (mailFrame, error) {
	mailbox, err := notices.ReadMailbox(r.Ctx, r.Club, r.Actor)
	return mailFrame{Mailbox: mailbox, Paused: r.Settings.Paused, Tabs: []page.Tab{
		{Label: locale.M("mail_page.outbox"), URL: "/desk/mail"},
		{Label: locale.M("circular.title"), URL: "/desk/mail/write"},
		{Label: locale.M("mail_page.replies"), URL: "/desk/mail/replies"},
		{Label: locale.M("mail_page.sent"), URL: "/desk/mail/sent"},
		{Label: locale.M("mail_page.account"), URL: "/desk/mail/account"},
	}}, err
}

// unreadShown is how many players' messages the desk's home page shows at a time.
const unreadShown = 10

// mailTasks tells the desk's home page of mail that is not moving, or is for the referee to read.
func mailTasks(r *page.Request) (tasks []view.Task, err error) {
	mailbox, err := notices.ReadMailbox(r.Ctx, r.Club, r.Actor)
	if err != nil {
		return nil, err
	}
	account := view.TaskAction{Label: locale.M("mail_page.account"), URL: "/desk/mail/account"}
	if loaded, err := mailSettings(r).Load(); err != nil {
		tasks = append(tasks, view.Task{Text: refusal.Reason(err), Tone: page.ToneWarn, Action: account})
	} else if mailbox.Sends && loaded.IsZero() {
		tasks = append(tasks, view.Task{Text: locale.M("mail_page.elsewhere"), Tone: page.ToneWarn, Action: account})
	}
	if mailbox.Fault != "" {
		tasks = append(tasks, view.Task{Text: locale.M("mail_page.unread", mailbox.Fault.Arg("fault")), Tone: page.ToneWarn, Action: account})
	}
	outbox := view.TaskAction{Label: locale.M("mail_page.title"), URL: "/desk/mail"}
	if mailbox.ToPassOn > 0 && !mailbox.Sends {
		tasks = append(tasks, view.Task{
			Text: locale.M("mail_page.to_pass_on", locale.Count(mailbox.ToPassOn)), Detail: locale.M("mail_page.to_pass_on_help"), Tone: page.ToneWarn, Action: outbox,
		})
	}
	if mailbox.Troubles > 0 {
		tasks = append(tasks, view.Task{Text: locale.M("mail_page.troubles", locale.Count(mailbox.Troubles)), Tone: page.ToneWarn, Action: outbox})
	}
	if mailbox.Parked > 0 {
		tasks = append(tasks, view.Task{Text: locale.M("outbox.parked", locale.Count(mailbox.Parked)), Detail: locale.M("outbox.parked_help"), Action: outbox})
	}
	replies := view.TaskAction{Label: locale.M("mail_page.replies"), URL: "/desk/mail/replies"}
	for _, u := range mailbox.Unfetched {
		tasks = append(tasks, view.Task{Text: notices.DescribeUnfetched(u), Detail: locale.M("unfetched.help"), Tone: page.ToneWarn, Action: replies})
	}
	unread, err := notices.Unread(r.Ctx, r.Club, r.Actor, club.Page{Limit: unreadShown + 1})
	for i, a := range unread {
		if i == unreadShown {
			return append(tasks, view.Task{Text: locale.M("mail_page.more_wrote"), Tone: page.ToneWarn, Action: replies}), err
		}
		tasks = append(tasks, view.Task{
			Text: locale.M("mail_page.wrote", locale.Text("name", a.Hero), locale.Time("received", a.Received)), Detail: locale.Verbatim(a.Words), Tone: page.ToneWarn,
			Action: view.TaskAction{Label: locale.M("mail_page.mark_read"), URL: "/desk/mail/replies/" + strconv.Itoa(a.ID) + "/read", Post: true},
		})
	}
	return tasks, err
}

type outboxView struct {
	mailFrame
	Pending bool
	Mails   []notices.Mail
	Pager   page.Pager
}

func showOutbox(pending bool) page.Handler {
	return func(r *page.Request) (err error) {
		data := outboxView{Pending: pending}
		if data.mailFrame, err = newMailFrame(r); err != nil {
			return err
		}
		mails, err := notices.Outbox(r.Ctx, r.Club, r.Actor, pending, r.Window())
		if err != nil {
			return err
		}
		data.Mails, data.Pager = page.Paged(r, mails)
		return r.Render("mail-outbox", data)
	}
}

func changeMail(change func(context.Context, *club.Club, club.Actor, int) error, back string, done locale.Message) page.Handler {
	return page.WithNumber("mail", func(r *page.Request, id int) error {
		if err := change(r.Ctx, r.Club, r.Actor, id); err != nil {
			return err
		}
		return r.Redirect(back, done)
	})
}

func changeOutbox(action notices.Bulk) page.Handler {
	return func(r *page.Request) error {
		r.Back = "/desk/mail"
		done, err := notices.ChangeOutbox(r.Ctx, r.Club, r.Actor, action, r.Confirmed())
		if err != nil {
			return err
		}
		return r.Redirect(r.Back, done)
	}
}

type repliesView struct {
	mailFrame
	Heroes   []page.Option
	Arrivals []notices.Arrival
	Pager    page.Pager
}

func showReplies(r *page.Request) (err error) {
	var data repliesView
	if data.mailFrame, err = newMailFrame(r); err != nil {
		return err
	}
	duellists, err := notices.Duellists(r.Ctx, r.Club)
	if err != nil {
		return err
	}
	for _, d := range duellists {
		data.Heroes = append(data.Heroes, page.Option{Value: d.Tournament + "/" + d.Hero, Label: d.Hero + " · " + d.Title})
	}
	arrivals, err := notices.Arrivals(r.Ctx, r.Club, r.Actor, r.Window())
	if err != nil {
		return err
	}
	data.Arrivals, data.Pager = page.Paged(r, arrivals)
	return r.Render("mail-replies", data)
}

func pasteReply(r *page.Request) error {
	id, hero, chosen := strings.Cut(r.Typed("hero"), "/")
	if !chosen {
		return refusal.Invalid("mail_page.choose_hero").In("hero")
	}
	received, err := input.Time(r.Text("received"), "00:00", r.Settings.Zone)
	if err != nil {
		return page.BlameInput(err, "received")
	}
	done, err := notices.PasteReply(r.Ctx, r.Club, r.Actor, id, hero, r.Typed("reply"), received)
	if err != nil {
		return err
	}
	return r.Redirect("/desk/mail/replies", done)
}

// Describe names a mail that could not be fetched.
func (repliesView) Describe(u notices.Unfetched) locale.Message { return notices.DescribeUnfetched(u) }

func addAddress(r *page.Request, id int) error {
	done, err := notices.AddAddress(r.Ctx, r.Club, r.Actor, id)
	if err != nil {
		return err
	}
	return r.Redirect("/desk/mail/replies", done)
}

func skipUnfetched(r *page.Request, id int) error {
	if err := notices.SkipUnfetched(r.Ctx, r.Club, r.Actor, id); err != nil {
		return err
	}
	return r.Redirect("/desk/mail/replies", locale.M("unfetched.skipped"))
}

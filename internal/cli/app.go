// Package cli is the command line. Results go to standard output, messages to
// standard error, and a refusal exits non-zero having changed nothing.
//
// A command is a method of app that builds on [app.command], listed in its
// group. Its help and its errors come from the catalogues.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/desktop"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// Exit statuses other than success.
const (
	exitRefused     = 1
	exitUsage       = 2
	exitTryAgain    = 75 // EX_TEMPFAIL, on which a mail server keeps the mail
	exitInterrupted = 130
)

// An app is what every command shares.
type app struct {
	stdin  io.Reader
	stdout io.Writer
	stderr io.Writer
	p      *locale.Printer
	now    func() time.Time // the club's clock; nil for the machine's
	brief  bool             // the club is opened for one command
	data   string           // --data, else ARBITRE_DATA; empty for the user's data folder
	site   string           // --base-url, else ARBITRE_BASE_URL; empty if the club has no public address

	anyLanguage bool         // nothing has asked for one
	sharedCoach *coach.Coach // made on first use
}

// Main runs the process's command line and returns its exit status. The first
// SIGINT or SIGTERM cancels the command's context, and a second ends the process.
func Main() int { return MainWithClock(nil) }

// MainWithClock is [Main] with another clock for the club, for tests in which time must pass.
func MainWithClock(now func() time.Time) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	spareMemory()

	args := os.Args[1:]
	if desktop.DoubleClicked() {
		cobra.MousetrapHelpText = "" // or cobra would ask for a terminal
		args = []string{"serve"}
	}
	lang, asked := chooseLanguage(args)
	a := &app{
		stdin:  os.Stdin,
		stdout: os.Stdout,
		stderr: os.Stderr,
		now:    now,
		p:      locale.NewPrinter(lang, time.Local),

		anyLanguage: !asked,
	}
	return a.run(ctx, args)
}

// chooseLanguage looks for --lang before the flags are parsed, since the
// commands are built with their help already translated.
func chooseLanguage(args []string) (lang locale.Language, asked bool) {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		value, given := strings.CutPrefix(args[i], "--lang=")
		if args[i] == "--lang" && i+1 < len(args) {
			value, given = args[i+1], true
		}
		if named, ok := locale.Parse(value); given && ok {
			lang, asked = named, true
		}
	}
	if asked {
		return lang, true
	}
	return systemLanguage()
}

func systemLanguage() (lang locale.Language, known bool) {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	// Scripts set the C locale to get the same words everywhere.
	if base, _, _ := strings.Cut(name, "."); base == "C" || base == "POSIX" {
		return locale.English, true
	}
	if lang, known = locale.Parse(name); known {
		return lang, true
	}
	for _, tag := range desktop.Languages() {
		if lang, known = locale.Parse(tag); known {
			return lang, true
		}
	}
	return locale.English, false
}

func (a *app) run(ctx context.Context, args []string) int {
	root := a.rootCommand(args...)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		a.say(locale.M("cli.interrupted"))
		return exitInterrupted
	}
	text := a.p.Say(refusal.Reason(err))
	if refused, ok := refusal.As(err); ok {
		if refused.Kind == refusal.KindUnconfirmed && cmd.Flag("yes") != nil {
			refused = refused.With(locale.M("cli_club.confirm"))
		}
		text = refused.Text(a.p)
	}
	a.say(locale.Verbatim(text))
	if _, ok := errors.AsType[usageError](err); ok {
		a.say(locale.M("cli.see_help", locale.Text("command", cmd.CommandPath())))
		return exitUsage
	}
	if _, ok := errors.AsType[retryLater](err); ok {
		return exitTryAgain
	}
	return exitRefused
}

// say writes a message, as opposed to a result, on standard error.
func (a *app) say(m locale.Message) { fmt.Fprintln(a.stderr, document.Printable(a.p.Say(m))) }

func (a *app) sayAll(messages []locale.Message) {
	for _, m := range messages {
		if a.say(m); m.Key == "clock.doubt" { // it asks whether the date is right
			a.say(locale.M("clock.command"))
		}
	}
}

// Package refusal is how Arbitre says no: an error with a cause that a person
// can read in their language, and a kind that each door maps once to its own
// status.
package refusal

import (
	"errors"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
)

// A Kind sorts refusals by what the caller can do about them.
type Kind string

// The kinds of refusal.
const (
	KindInvalid     Kind = "invalid"     // the input is wrong
	KindNotFound    Kind = "not-found"   // it names nothing
	KindConflict    Kind = "conflict"    // not in the present state
	KindUnconfirmed Kind = "unconfirmed" // the same request goes through once confirmed
	KindForbidden   Kind = "forbidden"   // not by this person
	KindTooLarge    Kind = "too-large"   // beyond a stated limit
	KindThrottled   Kind = "throttled"   // too often
	KindUnavailable Kind = "unavailable" // the database or a server is out of order
)

// An Error is a refusal. Whatever was refused changed nothing.
type Error struct {
	Kind    Kind
	Message locale.Message
	Field   string           // the form field at fault, if one is
	Details []locale.Message // one line each, shown under the message
	cause   error
}

func refuse(kind Kind, key string, args []locale.Arg) *Error {
	return &Error{Kind: kind, Message: locale.M(key, args...)}
}

// Invalid refuses wrong input.
func Invalid(key string, args ...locale.Arg) *Error { return refuse(KindInvalid, key, args) }

// NotFound refuses a name or an id that matches nothing.
func NotFound(key string, args ...locale.Arg) *Error { return refuse(KindNotFound, key, args) }

// Conflict refuses what the present state does not allow.
func Conflict(key string, args ...locale.Arg) *Error { return refuse(KindConflict, key, args) }

// Unconfirmed refuses until the caller has seen the details and confirms.
func Unconfirmed(key string, args ...locale.Arg) *Error { return refuse(KindUnconfirmed, key, args) }

// Forbidden refuses someone who has no right to ask.
func Forbidden(key string, args ...locale.Arg) *Error { return refuse(KindForbidden, key, args) }

// TooLarge refuses what is beyond a stated limit.
func TooLarge(key string, args ...locale.Arg) *Error { return refuse(KindTooLarge, key, args) }

// Throttled refuses someone who asks too often.
func Throttled(key string, args ...locale.Arg) *Error { return refuse(KindThrottled, key, args) }

// Unavailable refuses because something that Arbitre relies on is out of order.
func Unavailable(key string, args ...locale.Arg) *Error { return refuse(KindUnavailable, key, args) }

// In returns the refusal, blaming a form field.
func (e Error) In(field string) *Error {
	e.Field = field
	return &e
}

// With returns the refusal with more lines of detail.
func (e Error) With(details ...locale.Message) *Error {
	e.Details = slices.Concat(e.Details, details)
	return &e
}

// Because returns the refusal, wrapping the error that led to it.
func (e Error) Because(cause error) *Error {
	e.cause = cause
	return &e
}

// Text writes the message, then each detail on a line of its own.
func (e Error) Text(p *locale.Printer) string {
	text := p.Say(e.Message)
	for _, detail := range e.Details {
		text += "\n  - " + p.Say(detail)
	}
	return text
}

// Error writes the refusal in English, for logs and JSON.
func (e *Error) Error() string { return e.Text(locale.NewPrinter(locale.English, time.UTC)) }

// Unwrap returns the error given to [Error.Because].
func (e *Error) Unwrap() error { return e.cause }

// As returns the refusal that err holds, if any.
func As(err error) (*Error, bool) { return errors.AsType[*Error](err) }

// Is reports whether err holds a refusal of that kind.
func Is(err error, kind Kind) bool {
	e, ok := As(err)
	return ok && e.Kind == kind
}

// Reason returns what to tell a person about any error.
func Reason(err error) locale.Message {
	if e, ok := As(err); ok {
		return e.Message
	}
	return locale.M("common.unexpected", locale.Text("cause", err.Error()))
}

package bout

import (
	"fmt"
	"time"
)

// A Date is a day of the calendar, in no time zone, so that a clock change
// cannot lengthen or shorten a recovery. As text it is "2026-03-29". The zero
// Date is no date, and its text is empty.
type Date struct {
	Year  int
	Month time.Month
	Day   int
}

// DateOf returns the day that t falls on, in t's own time zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date{Year: year, Month: month, Day: day}
}

// A DateError reports text that is no day of the calendar.
type DateError struct {
	Text string
}

func (e *DateError) Error() string {
	return fmt.Sprintf("date %q: want year-month-day, such as 2026-03-29", e.Text)
}

// ParseDate reads a date such as "2026-03-29". Its error is a [*DateError].
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return Date{}, &DateError{Text: text}
	}
	return DateOf(t), nil
}

// Time returns the day's first instant in UTC, for formatting.
func (d Date) Time() time.Time { return time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, time.UTC) }

// AddDays returns the date n days later.
func (d Date) AddDays(n int) Date { return DateOf(d.Time().AddDate(0, 0, n)) }

// DaysSince returns how many days d comes after other: negative if before.
func (d Date) DaysSince(other Date) int {
	const secondsPerDay = 24 * 60 * 60
	return int((d.Time().Unix() - other.Time().Unix()) / secondsPerDay)
}

// IsZero reports whether d is no date.
func (d Date) IsZero() bool { return d == Date{} }

// String returns the date in the form "2026-03-29".
func (d Date) String() string {
	if d.IsZero() {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// MarshalText implements [encoding.TextMarshaler].
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d = Date{}
	if len(text) > 0 {
		*d, err = ParseDate(string(text))
	}
	return err
}

package api

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/club/registration"
)

// addProgramme adds what a referee announces.
func (s *Server) addProgramme() {
	read(s, inTournament("get-programme", "/programme", "Get what is announced of a tournament"), ofTournament((*call).getProgramme))
	write(s, inTournament("change-programme", "/programme", "Change what is announced"), (*call).changeProgramme, ofTournament((*call).getProgramme))
	write(s, inTournament("send-message", "/messages", "Write to entrants, or call for entries"), (*call).sendMessage, (*call).getTournament)
}

// An EventProgramme is what is announced of a tournament.
type EventProgramme struct {
	FirstDay    string          `json:"first_day,omitempty"`
	LastDay     string          `json:"last_day,omitempty"`
	Place       string          `json:"place,omitempty"`
	Description string          `json:"description,omitempty"`
	Fee         float64         `json:"fee,omitempty"`
	Currency    string          `json:"currency,omitempty" doc:"That of the fee, such as € or CHF."`
	Pairs       bool            `json:"pairs,omitempty" doc:"It is pairs that sign up."`
	Timetable   []TimetableLine `json:"timetable"`
	ListsDue    time.Time       `json:"lists_due,omitzero"`
	PlacesLeft  *int            `json:"places_left,omitempty" doc:"While its page offers to sign up."`
}

// A TimetableLine is one session. With no title, it is the next round.
type TimetableLine struct {
	At    time.Time `json:"at"`
	Title string    `json:"title,omitempty"`
}

func (c *call) getProgramme(_ *TournamentParams, t club.Tournament) (EventProgramme, error) {
	found, err := registration.ProgrammeOf(c.ctx, c.club, t.Summary())
	shown := EventProgramme{
		FirstDay: found.From, LastDay: found.To, Place: found.Place, Description: found.Description, Fee: found.Fee.Units(),
		Timetable: []TimetableLine{}, ListsDue: found.ListsDue, Currency: string(found.Currency), Pairs: found.Pairs,
	}
	for _, session := range found.Timetable {
		shown.Timetable = append(shown.Timetable, TimetableLine(session))
	}
	if found.SignUpToken != "" {
		shown.PlacesLeft = &found.Left
	}
	return shown, err
}

// A ProgrammeEdit changes a programme. What is left out stays as it is.
type ProgrammeEdit struct {
	From        *string `json:"first_day" doc:"Such as 2026-03-06."`
	To          *string `json:"last_day"`
	Place       *string `json:"place"`
	Description *string `json:"description"`
	Fee         *string `json:"fee" doc:"Such as 12.50 or 25 CHF. With no currency it keeps the last, at first the euro."`
	Timetable   *string `json:"timetable" doc:"A line for each session: a day if it changes, a time, and a title unless it is a round."`
	Unlisted    *bool   `json:"unlisted" doc:"Its page does not give its sign-up link."`
	Pairs       *bool   `json:"pairs" doc:"It is pairs that sign up through its link."`
}

func (c *call) changeProgramme(p *TournamentParams, body ProgrammeEdit) error {
	return registration.ChangeProgramme(c.ctx, c.club, c.actor, p.ID, registration.ProgrammeChange(body))
}

// A Circular is the referee's message, which each player gets as they do their notices.
type Circular struct {
	To      string `json:"to" required:"true" enum:"all,late,unpaid,no-list,not-entered" doc:"With not-entered it is a call for entries, which opens the sign-ups and needs no text."`
	Subject string `json:"subject"`
	Text    string `json:"text"`
	Confirm bool   `json:"confirm" doc:"Send it. Without it, a problem of kind unconfirmed says how many would get it."`
}

func (c *call) sendMessage(p *TournamentParams, body Circular) error {
	circular := notices.Circular{Tournament: p.ID, To: notices.Audience(body.To), Subject: body.Subject, Text: body.Text}
	return c.warned(notices.Circulate(c.ctx, c.club, c.actor, circular, body.Confirm))
}

package web

import (
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A termsForm is a tournament's terms, for the parts "terms" and "terms-advanced".
type termsForm struct {
	club.Terms
	Info  game.Info
	Fixed bool // the first draw has fixed the format, the seeding and the scoring

	Formats, Seedings, Grades, Seasons []option
	TieBreakChoices                    []option
	Unfolded                           bool // the advanced settings hold a fault
}

// usualTerms are the inputs that are not folded away.
var usualTerms = []string{"", "title", "format", "rounds", "grade", "season", "days", "hour", "minutes", "pasted", "reason"}

func optionsOf[T interface {
	~string
	Name() locale.Message
}](p *locale.Printer, choices []T) []option {
	options := make([]option, len(choices))
	for i, choice := range choices {
		options[i] = option{Value: string(choice), Label: p.Say(choice.Name())}
	}
	return options
}

func (s *Server) termsForm(v *visit, terms club.Terms, info game.Info) (termsForm, error) {
	p := v.printer
	form := termsForm{
		Terms: terms, Info: info, Unfolded: v.refused != nil && !slices.Contains(usualTerms, v.refused.Field),
		Formats: optionsOf(p, tournament.Formats()), Seedings: optionsOf(p, tournament.Seedings()),
		Grades: optionsOf(p, tournament.Grades()), TieBreakChoices: optionsOf(p, tournament.TieBreaks()),
	}
	seasons, err := s.club.Seasons(v.ctx)
	for _, season := range seasons {
		form.Seasons = append(form.Seasons, option{Value: season.ID, Label: season.Title})
	}
	year := strconv.Itoa(s.club.Now().In(p.Zone()).Year())
	if !slices.ContainsFunc(form.Seasons, func(o option) bool { return o.Value == year }) {
		form.Seasons = append(form.Seasons, option{Value: year, Label: p.T("desk_terms.new_season", locale.Text("year", year))})
	}
	form.Seasons = append(form.Seasons, option{Label: p.T("desk_terms.no_season")})
	return form, err
}

const optionPrefix = "option_"

// Options returns the game's own settings.
func (f termsForm) Options() game.Group {
	return game.Group{Prefix: optionPrefix, Fields: f.Info.Options, Filled: f.Settings.Options}
}

// TieBreaks returns a place for each tie-break there is, blank where unused.
func (f termsForm) TieBreaks() []tournament.TieBreak {
	places := make([]tournament.TieBreak, len(f.TieBreakChoices))
	copy(places, f.Settings.TieBreaks)
	return places
}

// OwnAwards reports whether the awards are other than the grade's.
func (f termsForm) OwnAwards() bool { return f.Settings.Awards != f.Settings.Grade.Awards() }

// An awardInputs is one row of the awards table. Its inputs start with Prefix.
type awardInputs struct {
	*tournament.Award
	Prefix string
	Result locale.Message
}

// Awards returns the rows of the awards table.
func (f termsForm) Awards() []awardInputs { return awardInputsOf(&f.Settings.Awards) }

func awardInputsOf(awards *tournament.Awards) []awardInputs {
	rows := make([]awardInputs, len(awardResults))
	for i, award := range awards.Rows() {
		rows[i] = awardInputs{Award: award, Prefix: awardResults[i] + "_", Result: locale.M("desk_terms.row_" + awardResults[i])}
	}
	return rows
}

// readTerms changes the terms to what was typed. Those that the form does not
// show stay as they are.
func (v *visit) readTerms(terms *club.Terms, info game.Info) error {
	s := &terms.Settings
	readTerm(v, "title", &terms.Title)
	readTerm(v, "season", &terms.Season)
	readTerm(v, "format", &s.Format)
	readTerm(v, "seeding", &s.Seeding)
	readTerm(v, "grade", &s.Grade)
	readTerm(v, "hour", &s.Hour)
	s.Double, s.Auto = v.ticked("double") && s.Format == tournament.RoundRobin, v.ticked("auto")
	s.TieBreaks = nil
	for place := range tournament.TieBreaks() {
		if chosen := v.text("tie_break_" + strconv.Itoa(place+1)); chosen != "" {
			s.TieBreaks = append(s.TieBreaks, tournament.TieBreak(chosen))
		}
	}
	if err := v.readFigures(s); err != nil {
		return err
	}
	var err error
	s.Options, err = readGroup(game.Group{Prefix: optionPrefix, Fields: info.Options, Filled: v.values(optionPrefix, info.Options)})
	return err
}

func readTerm[T ~string](v *visit, name string, into *T) {
	if v.r.Form.Has(name) {
		*into = T(v.text(name))
	}
}

func (v *visit) readFigures(s *tournament.Settings) (err error) {
	read := func(name string, label locale.Message, into *int) {
		if err == nil && v.r.Form.Has(name) {
			*into, err = v.whole(name, label)
		}
	}
	setting := func(name string, into *int) { read(name, tournament.SettingName(name), into) }
	setting("rounds", &s.Rounds)
	setting("days", &s.Days)
	setting("minutes", &s.Minutes)
	setting("club_rounds", &s.ClubRounds)
	setting("win", &s.Scoring.Win)
	setting("draw", &s.Scoring.Draw)
	setting("bye", &s.Scoring.Bye)
	if s.Awards = s.Grade.Awards(); v.ticked("own_awards") {
		for _, row := range awardInputsOf(&s.Awards) {
			read(row.Prefix+"points", row.Result, &row.Points)
			read(row.Prefix+"attack", row.Result, &row.Attack)
			read(row.Prefix+"defence", row.Result, &row.Defence)
		}
	}
	return err
}

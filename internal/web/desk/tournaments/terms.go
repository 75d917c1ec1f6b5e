package tournaments

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// A termsForm is a tournament's terms, for the parts "terms" and "terms-advanced".
type termsForm struct {
	shownTerms
	Info  game.Info
	Fixed bool // the first draw has fixed the format, the seeding and the scoring

	Formats, Seedings, Grades, Seasons []page.Option
	TieBreakChoices                    []page.Option
	Apart                              []page.Field
	Rulebooks                          []page.Option // to which it may yet change
	Unfolded                           bool          // the advanced settings hold a fault
}

// shownTerms are what an organiser decides about a tournament.
type shownTerms struct {
	Title, Season string
	Settings      terms.Settings
}

// formatSettings are the inputs that are hidden while the chosen format has no use for them.
var formatSettings = []string{"rounds", "double", "tie_breaks", "third_place", "single_final"}

// usualTerms are the inputs that are not folded away.
var usualTerms = []string{"", "title", "format", "rounds", "season", "days", "minutes", "pasted", "reason"}

func optionsOf[T interface {
	~string
	Name() locale.Message
}](p *locale.Printer, choices []T) []page.Option {
	options := make([]page.Option, len(choices))
	for i, choice := range choices {
		options[i] = page.Option{Value: string(choice), Label: p.Say(choice.Name())}
	}
	return options
}

func newTermsForm(r *page.Request, shown shownTerms, info game.Info) (termsForm, error) {
	p := r.Printer
	form := termsForm{
		shownTerms: shown, Info: info, Unfolded: r.Refused != nil && !slices.Contains(usualTerms, r.Refused.Field),
		Formats: optionsOf(p, tournament.Formats()), Seedings: optionsOf(p, terms.Seedings()),
	}
	for _, g := range terms.Grades() {
		form.Grades = append(form.Grades, page.Option{Value: string(g), Label: p.Say(g.NameIn(info))})
	}
	for _, b := range terms.TieBreaksOf(info) {
		form.TieBreakChoices = append(form.TieBreakChoices, page.Option{Value: string(b), Label: p.Say(b.NameIn(info))})
	}
	for i, format := range tournament.Formats() {
		form.Formats[i].Shows = strings.Join(slices.DeleteFunc(slices.Clone(formatSettings), func(name string) bool { return !tournament.TraitsOf(format).Uses(name) }), " ")
	}
	seasons, err := seasons.List(r.Ctx, r.Club)
	for _, season := range seasons {
		form.Seasons = append(form.Seasons, page.Option{Value: season.ID, Label: season.Title})
	}
	year := strconv.Itoa(r.Club.Now().In(p.Zone()).Year())
	if !slices.ContainsFunc(form.Seasons, func(o page.Option) bool { return o.Value == year }) {
		form.Seasons = append(form.Seasons, page.Option{Value: year, Label: p.T("desk_terms.new_season", locale.Text("year", year))})
	}
	form.Seasons = append(form.Seasons, page.Option{Label: p.T("desk_terms.no_season")})
	return form, err
}

const optionPrefix = "option_"

// Options returns the game's own settings.
func (f termsForm) Options() game.Group {
	return game.Group{Prefix: optionPrefix, Fields: f.Info.Options, Filled: f.Settings.Options}
}

// TieBreaks returns a place for as many tie-breaks as every game has, blank where unused.
func (f termsForm) TieBreaks() []terms.TieBreak {
	places := make([]terms.TieBreak, max(len(terms.TieBreaks()), len(f.Settings.TieBreaks)))
	copy(places, f.Settings.TieBreaks)
	return places
}

// OwnAwards reports whether the awards are other than the grade's.
func (f termsForm) OwnAwards() bool { return f.Settings.Awards != f.Settings.Grade.Awards() }

// An awardInputs is one row of the awards table. Its inputs start with Prefix.
type awardInputs struct {
	*terms.Award
	Prefix string
	Result locale.Message
}

// Awards returns the rows of the awards table.
func (f termsForm) Awards() []awardInputs {
	rows := make([]awardInputs, len(view.AwardResults))
	for i, award := range f.Settings.Awards.Rows() {
		rows[i] = awardInputs{Award: award, Prefix: view.AwardResults[i] + "_", Result: locale.M("desk_terms.row_" + view.AwardResults[i])}
	}
	return rows
}

// typedTermsChange reads the terms that the form shows.
func typedTermsChange(r *page.Request, info game.Info) (change club.TermsChange, err error) {
	number := func(name string, label locale.Message) *int {
		if err != nil || !r.HTTP.Form.Has(name) {
			return nil
		}
		var n int
		n, err = r.Whole(name, label)
		return &n
	}
	setting := func(name string) *int { return number(name, terms.SettingName(name)) }
	points := func(name string) *exact.Number {
		if err != nil || !r.HTTP.Form.Has(name) {
			return nil
		}
		var n exact.Number
		n, err = typedPoints(r, name, name)
		return &n
	}
	s := terms.SettingsChange{
		Whole: true, Options: r.Values(optionPrefix, info.Options),
		Format: sent[terms.Format](r, "format"), Seeding: sent[terms.Seeding](r, "seeding"), Grade: sent[terms.Grade](r, "grade"),
		Rounds: setting("rounds"), Double: new(r.Ticked("double") && tournament.TraitsOf(terms.Format(r.Text("format"))).Uses("double")), ClubRounds: setting("club_rounds"),
		Scoring: terms.ScoringChange{Win: points("win"), Tie: points("draw"), Bye: points("bye")}, TieBreaks: new(typedTieBreaks(r, info)),
		Days: setting("days"), Hour: sent[string](r, "hour"), Minutes: setting("minutes"), Auto: new(r.Ticked("auto")),
		ThirdPlace: new(r.Ticked("third_place")), SingleFinal: new(r.Ticked("single_final")), Pools: setting("pools"), SeededStart: new(r.Ticked("seeded_start")),
	}
	if s.Scoring.Bye != nil {
		s.Scoring.Mean = new(r.Ticked("bye_mean"))
	}
	if r.Ticked("own_awards") {
		s.Awards = new(terms.AwardsChange)
		for i, row := range s.Awards.Rows() {
			prefix, label := view.AwardResults[i]+"_", locale.M("desk_terms.row_"+view.AwardResults[i])
			row.Points, row.Attack, row.Defence = number(prefix+"points", label), number(prefix+"attack", label), number(prefix+"defence", label)
		}
	}
	if err == nil { // the club would refuse an option without knowing its input
		_, err = page.ReadGroup(game.Group{Prefix: optionPrefix, Fields: info.Options, Filled: s.Options})
	}
	return club.TermsChange{Title: sent[string](r, "title"), Season: sent[string](r, "season"), Settings: s}, err
}

// sent returns an input, or nil if the form has none of that name.
func sent[T ~string](r *page.Request, name string) *T {
	if !r.HTTP.Form.Has(name) {
		return nil
	}
	return new(T(r.Text(name)))
}

func typedTieBreaks(r *page.Request, info game.Info) (chosen []terms.TieBreak) {
	for place := range terms.TieBreaksOf(info) {
		if name := r.Text("tie_break_" + strconv.Itoa(place+1)); name != "" {
			chosen = append(chosen, terms.TieBreak(name))
		}
	}
	return chosen
}

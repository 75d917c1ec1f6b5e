package tournament

import "github.com/arbitre-club/arbitre/internal/locale"

// A Format is the way a tournament decides who meets whom.
type Format string

// The formats.
const (
	Knockout   Format = "knockout"
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
	Friendly   Format = "friendly" // one match between two entrants, for no points
)

// Formats lists the formats of a competition.
func Formats() []Format { return []Format{Knockout, Swiss, RoundRobin} }

// Name returns the format's name.
func (f Format) Name() locale.Message { return locale.M("formats." + string(f)) }

// A format is a Format's rules.
type format interface {
	rounds(*Tournament) int
	finished(*Tournament) bool
	standings(*Tournament) []Standing
	// admits refuses a late arrival for whom there is no room.
	admits(*Tournament) error
	// draw opens every match that can now be played.
	draw(*Edit) error
	// misfits returns the matches that no longer follow from the results before them.
	misfits(*Tournament) []*Match
}

func (t *Tournament) format() format {
	switch t.Settings.Format {
	case Knockout:
		return knockout{}
	case Swiss:
		return league{swiss{}}
	default:
		return league{roundRobin{}}
	}
}

// RoundName returns the name of a round, or of the consolation.
func (t *Tournament) RoundName(round int, stage Stage) locale.Message {
	if stage == Consolation {
		return locale.M("round.consolation")
	}
	distance := t.Rounds() - round
	if t.Settings.Format != Knockout || distance < 0 || distance > 5 {
		return locale.M("round.numbered", locale.Int("round", round))
	}
	return locale.M("round.of_" + []string{"2", "4", "8", "16", "32", "64"}[distance])
}

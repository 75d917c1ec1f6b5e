package bout

import "github.com/arbitre-club/arbitre/rules"

// AimHandicap is taken off every aim roll.
const AimHandicap = 4

// A Roll is a D12 and all that was added to it. Total is Die + Bonus + Modifier
// + Equipment − Penalty, less [AimHandicap] for an aim roll.
type Roll struct {
	Die       int `json:"die"`
	Bonus     int `json:"bonus"`
	Modifier  int `json:"modifier"`  // earned by an aim roll
	Equipment int `json:"equipment"` // the sword or the shield
	Penalty   int `json:"penalty"`   // for wounds
	Total     int `json:"total"`
}

func (r Roll) totalled(handicap int) Roll {
	r.Total = r.Die + r.Bonus + r.Modifier + r.Equipment - r.Penalty - handicap
	return r
}

// Rolls are one fighter's part in a pass. When initiative is tied, the rest is zero.
type Rolls struct {
	Initiative  Roll `json:"initiative"`
	Aim         Roll `json:"aim"`
	AimModifier int  `json:"aim_modifier"` // what the aim roll earned, −1 to +3
	Contact     Roll `json:"contact"`
}

// A Pass (passe d'armes) is one exchange, with its working.
type Pass struct {
	Number   int        `json:"number"` // from 1
	Dice     Dice       `json:"dice"`
	A        Rolls      `json:"a"`
	B        Rolls      `json:"b"`
	Attacker rules.Side `json:"attacker"` // Nobody when initiative is tied
	Margin   int        `json:"margin"`   // the attacker's contact less the defender's
	Wound    Wound      `json:"wound"`    // dealt to the defender
	Location Location   `json:"location"` // of the wound; as posted, of any attack
}

// Touched reports whether the attacker touched.
func (p Pass) Touched() bool { return p.Margin > 0 }

// Of returns the rolls of side A or B.
func (p Pass) Of(side rules.Side) Rolls {
	if side == rules.B {
		return p.B
	}
	return p.A
}

// A stance is a fighter as the passes so far have left them.
type stance struct {
	Fighter
	carried int // as posted, the aim modifier waiting for the next aim roll
}

func (s stance) initiative(die int) Roll {
	return Roll{Die: die, Bonus: s.Charisma, Penalty: s.Penalty}.totalled(0)
}

// engage adds the aim and contact rolls to r.
func (s stance) engage(r *Rolls, dice [3]int, attacking bool, reading Reading) {
	r.Aim = Roll{Die: dice[1], Bonus: s.Intelligence, Modifier: s.carried, Penalty: s.Penalty}.totalled(AimHandicap)
	r.AimModifier = aimModifier(r.Aim.Total)
	contact := Roll{Die: dice[2], Bonus: s.Strength, Equipment: s.equipment(attacking), Penalty: s.Penalty}
	if reading != Posted {
		contact.Modifier = r.AimModifier
	}
	r.Contact = contact.totalled(0)
}

const worstAim, bestAim = -1, 3

func aimModifier(total int) int {
	if total < 0 {
		return worstAim
	}
	return min(total/4, bestAim)
}

// exchange works out a pass, and changes nothing.
func exchange(number int, a, b stance, dice Dice, reading Reading) (Pass, error) {
	p := Pass{Number: number, Dice: dice}
	p.A.Initiative, p.B.Initiative = a.initiative(dice.A[0]), b.initiative(dice.B[0])
	p.Attacker = leader(p.A.Initiative.Total - p.B.Initiative.Total)
	if err := p.checkDice(); err != nil {
		return Pass{}, err
	}
	if p.Attacker != rules.Nobody {
		a.engage(&p.A, dice.A, p.Attacker == rules.A, reading)
		b.engage(&p.B, dice.B, p.Attacker == rules.B, reading)
		p.Margin = p.Of(p.Attacker).Contact.Total - p.Of(p.Attacker.Other()).Contact.Total
		p.Wound = woundFor(p.Margin)
	}
	located := p.Wound != Unhurt || reading == Posted && p.Attacker != rules.Nobody
	if !isFace(dice.Location, d20, located) {
		return Pass{}, &DieError{Pass: number, Die: LocationDie, Found: dice.Location, Faces: d20}
	}
	if located {
		p.Location = locationFor(dice.Location)
	}
	return p, nil
}

// leader returns the side that A's lead favours.
func leader(lead int) rules.Side {
	switch {
	case lead > 0:
		return rules.A
	case lead < 0:
		return rules.B
	default:
		return rules.Nobody
	}
}

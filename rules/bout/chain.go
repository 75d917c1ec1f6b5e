package bout

// A blow is a kind of touch, by what it does to the defender.
type blow int

const (
	harmlessBlow blow = iota
	lightBlow
	mediumBlow
	graveBlow
	blowKinds
)

func (b blow) wound() Wound { return [blowKinds]Wound{Unhurt, Light, Medium, Grave}[b] }

// blows is a set of blows, by attacker and kind.
type blows [2][blowKinds]bool

// A chain is a bout as a Markov chain. The chances of a pass depend only on the
// two wound penalties, so they are worked out once for each pair that occurs.
// As posted, the aim rolls feed nothing but each other, and are left out.
type chain struct {
	fighters [2]Fighter
	terms    Terms
	floor    float64 // the least chance worth following
	nodes    []node
	index    map[[2]int]int // of nodes, by penalties
}

// A node is a pair of wound penalties, with the chances of a pass fought under them.
type node struct {
	penalties [2]int
	nothing   float64               // a tied initiative or a parry
	blows     [2][blowKinds]float64 // by attacker and kind
	after     [2][blowKinds]int     // 1 + the node that each blow leads to, once known
}

func newChain(a, b Fighter, terms Terms, floor float64) (*chain, error) {
	if err := check(a, b, terms); err != nil {
		return nil, err
	}
	if terms.Touches >= terms.Passes {
		terms.Touches = 0 // whoever could reach it wins on the last pass anyway
	}
	if err := checkRange("touches", terms.Touches, 0, MaxOddsTouches); err != nil {
		return nil, err
	}
	return (&chain{terms: terms, floor: floor}).between(a, b), nil
}

// between returns the chain of two other fighters on the same terms. Its node 0
// is the start.
func (c *chain) between(a, b Fighter) *chain {
	other := &chain{fighters: [2]Fighter{a, b}, terms: c.terms, floor: c.floor, index: map[[2]int]int{}}
	other.nodeFor([2]int{a.Penalty, b.Penalty})
	return other
}

// ends reports whether a blow wins the bout by its wound.
func (c *chain) ends(kind blow) bool {
	return kind == graveBlow || kind != harmlessBlow && c.terms.FirstBlood
}

// after returns the node that a blow leads to.
func (c *chain) after(from, attacker int, kind blow) int {
	if c.nodes[from].after[attacker][kind] == 0 {
		penalties := c.nodes[from].penalties
		penalties[1-attacker] += kind.wound().Penalty()
		to := c.nodeFor(penalties)
		c.nodes[from].after[attacker][kind] = 1 + to
	}
	return c.nodes[from].after[attacker][kind] - 1
}

func (c *chain) nodeFor(penalties [2]int) int {
	// Once both fighters are past aiming well, only the gap between them counts.
	spare := penalties[0]
	for i, f := range c.fighters {
		spare = min(spare, penalties[i])
		if c.terms.Reading != Posted {
			spare = min(spare, penalties[i]-(d12+f.Intelligence-AimHandicap+1))
		}
	}
	if spare > 0 {
		penalties = [2]int{penalties[0] - spare, penalties[1] - spare}
	}
	i, known := c.index[penalties]
	if !known {
		i = len(c.nodes)
		c.index[penalties] = i
		c.nodes = append(c.nodes, c.weigh(penalties))
	}
	return i
}

// weigh counts the throws of the six D12s that give each blow.
func (c *chain) weigh(penalties [2]int) node {
	const throws = d12 * d12 * d12 * d12 * d12 * d12
	n, nothing := node{penalties: penalties}, throws
	aims := [2]aimCounts{c.aims(0, penalties[0]), c.aims(1, penalties[1])}
	for attacker, f := range c.fighters {
		defender := 1 - attacker
		other, hurt := c.fighters[defender], penalties[attacker]-penalties[defender]
		openings := reaching(1 - (f.Charisma - other.Charisma - hurt))
		edge := f.Strength + f.equipment(true) - other.Strength - other.equipment(false) - hurt
		harder := 0 // throws that give a harder blow than this kind
		for kind := graveBlow; kind >= harmlessBlow; kind-- {
			atLeast := 0
			for i, mine := range aims[attacker] {
				for j, theirs := range aims[defender] {
					atLeast += openings * mine * theirs * reaching(kind.wound().margin()-edge-i+j)
				}
			}
			n.blows[attacker][kind] = float64(atLeast-harder) / throws
			harder = atLeast
		}
		nothing -= harder
	}
	n.nothing = float64(nothing) / throws
	return n
}

// aimCounts are the faces of the aim die that add each modifier to contact, from the worst.
type aimCounts [bestAim - worstAim + 1]int

func (c *chain) aims(side, penalty int) (counts aimCounts) {
	for die := 1; die <= d12; die++ {
		modifier := 0
		if c.terms.Reading != Posted {
			modifier = aimModifier(die + c.fighters[side].Intelligence - AimHandicap - penalty)
		}
		counts[modifier-worstAim]++
	}
	return counts
}

// reaching counts the throws of two D12s in which the first exceeds the second by gap or more.
func reaching(gap int) int {
	if gap <= 0 {
		return d12*d12 - reaching(1-gap)
	}
	n := max(d12-gap, 0)
	return n * (n + 1) / 2
}

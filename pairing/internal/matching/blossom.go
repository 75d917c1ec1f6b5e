package matching

import "slices"

// shrink makes a blossom of the cycle that the edge u–v closes in their tree.
func (s *solver) shrink(u, v int) {
	stem := s.ancestor(s.top[u], s.top[v])
	var children []int
	var links []link
	for b := s.top[u]; b != stem; b = s.above(b) {
		children = append(children, b)
		links = append(links, s.nodes[b].up.reversed())
	}
	children = append(children, stem)
	slices.Reverse(children)
	slices.Reverse(links)
	links = append(links, link{u, v})
	for b := s.top[v]; b != stem; b = s.above(b) {
		children = append(children, b)
		links = append(links, s.nodes[b].up)
	}

	b := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	blossom := node{parent: none, base: s.nodes[stem].base, first: s.nodes[stem].first, children: children, links: links}
	var turned []int // from inner to outer
	for i, c := range children {
		child := &s.nodes[c]
		if child.dual.label == inner {
			turned = append(turned, c)
		}
		child.parent = b
		child.dual.relabel(treeless, s.now)
		if i > 0 {
			s.next[blossom.last] = child.first
		}
		blossom.last = child.last
	}
	s.nodes[b] = blossom
	s.join(b, outer, s.nodes[stem].root, s.nodes[stem].up)
	for _, c := range turned {
		s.watch(c)
	}
}

// above returns the node before b on the way to its root, or none.
func (s *solver) above(b int) int {
	if to := s.nodes[b].up.to; to != none {
		return s.top[to]
	}
	return none
}

// ancestor returns the node where the paths from a and b to their root meet.
// It climbs both in turn, so its work follows the cycle and not the tree.
func (s *solver) ancestor(a, b int) int {
	s.searches++
	for ; ; a, b = b, a {
		if a == none {
			continue
		}
		if s.nodes[a].seen == s.searches {
			return a
		}
		s.nodes[a].seen = s.searches
		a = s.above(a)
	}
}

// rebase rearranges the matching inside node b to make v its base.
func (s *solver) rebase(b, v int) {
	for c := v; c != b; c = s.nodes[c].parent {
		blossom := &s.nodes[s.nodes[c].parent]
		blossom.base = v
		at := slices.Index(blossom.children, c)
		if at == 0 {
			continue
		}
		rotate(blossom.children, at)
		rotate(blossom.links, at)
		for i := 1; i < len(blossom.links); i += 2 {
			if l := blossom.links[i]; s.mate[l.from] != l.to {
				s.rebase(blossom.children[i], l.from)
				s.rebase(blossom.children[i+1], l.to)
				s.mate[l.from], s.mate[l.to] = l.to, l.from
			}
		}
	}
}

// rotate turns s so that it starts at s[first].
func rotate[T any](s []T, first int) {
	slices.Reverse(s[:first])
	slices.Reverse(s[first:])
	slices.Reverse(s)
}

// expand replaces the inner blossom b by its children. Those on the even path
// from its entrance to its base stay in the tree, and the others leave it.
func (s *solver) expand(b int) {
	blossom := s.open(b)
	children, links := blossom.children, blossom.links
	entrance := slices.Index(children, s.top[blossom.up.from])
	if entrance%2 == 1 {
		slices.Reverse(children[1:])
		slices.Reverse(links)
		for i, l := range links {
			links[i] = l.reversed()
		}
		entrance = len(children) - entrance
	}
	links[entrance] = blossom.up
	for i, c := range children {
		switch {
		case i > entrance:
			s.relabel(c, treeless)
		case i%2 == 0:
			s.join(c, inner, blossom.root, links[i])
		default:
			s.join(c, outer, blossom.root, links[i])
		}
	}
	for _, c := range children {
		s.watch(c)
	}
}

// open makes the children of the outermost blossom b outermost themselves,
// and returns what b was.
func (s *solver) open(b int) node {
	blossom := s.nodes[b]
	s.nodes[b] = node{}
	s.spare = append(s.spare, b)
	for _, c := range blossom.children {
		s.nodes[c].parent = none
		for v := range s.vertices(c) {
			s.top[v] = c
		}
	}
	return blossom
}

// release takes away the blossoms around v, and their duals, while there is
// no tree. That lowers no slack; the matched edges that it slackens are undone.
func (s *solver) release(v int) {
	for s.top[v] != v {
		b := s.top[v]
		if z := s.nodes[b].dual.offset; !z.zero() {
			s.unmatch(s.nodes[b].base)
			for w := range s.vertices(b) {
				s.duals[w].offset = s.duals[w].offset.Minus(z)
			}
		}
		s.open(b)
	}
}

func (s *solver) unmatch(v int) {
	if mate := s.mate[v]; mate != none {
		s.mate[v], s.mate[mate] = none, none
	}
}

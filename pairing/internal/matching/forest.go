package matching

// complete makes the matching perfect. It grows an alternating tree from every
// unmatched vertex at once, under one clock: as it runs, outer duals rise and
// inner ones fall, until an edge becomes tight or a blossom's dual is spent.
func (s *solver) complete() {
	s.now = Cost{}
	s.agenda.reset(len(s.nodes) + len(s.edges))
	var roots []int
	for v, mate := range s.mate {
		if mate != none {
			continue
		}
		// Tight edges pass a root's parity on to its tree. With all roots
		// even, the slack between two outer vertices can always be halved.
		if !s.duals[v].offset.parity().zero() {
			s.release(v)
			s.duals[v].offset = s.duals[v].offset.Minus(s.duals[v].offset.parity())
		}
		roots = append(roots, v)
	}
	for _, v := range roots {
		s.join(s.top[v], outer, v, link{none, none})
	}
	for _, v := range roots {
		s.watch(s.top[v])
	}
	for unmatched := len(roots); unmatched > 0; {
		var event int
		event, s.now = s.agenda.pop()
		if event < len(s.nodes) {
			s.onSpent(event)
		} else if s.onTight(event - len(s.nodes)) {
			unmatched -= 2
		}
	}
}

// onSpent opens an inner blossom whose dual has reached zero. Like onTight, it
// ignores an event that was overtaken after it was put on the agenda.
func (s *solver) onSpent(b int) {
	if d := s.nodes[b].dual; d.label == inner && d.at(s.now).zero() {
		s.expand(b)
	}
}

// onTight follows an edge that has become tight, and reports whether this
// matched two more vertices.
func (s *solver) onTight(e int) bool {
	u, v := s.edges[e].u, s.edges[e].v
	if s.duals[u].label != outer {
		u, v = v, u
	}
	if s.top[u] == s.top[v] || s.duals[u].label+s.duals[v].label <= 0 || !s.slack(e).zero() {
		return false
	}
	rootU, rootV := s.rootOf(u), s.rootOf(v)
	switch {
	case s.duals[v].label == treeless:
		s.grow(u, v)
	case rootU == rootV:
		s.shrink(u, v)
	default:
		s.augment(u, v)
		s.augment(v, u)
		s.fell(rootU, rootV)
		return true
	}
	return false
}

func (s *solver) rootOf(v int) int { return s.nodes[s.top[v]].root }

// grow adds to the tree of u the node of v and the node matched with it.
func (s *solver) grow(u, v int) {
	root, base := s.rootOf(u), s.nodes[s.top[v]].base
	mate := s.mate[base]
	s.join(s.top[v], inner, root, link{v, u})
	s.join(s.top[mate], outer, root, link{mate, base})
	s.watch(s.top[v])
	s.watch(s.top[mate])
}

// augment matches u with v, and flips the path from u to its root.
func (s *solver) augment(u, v int) {
	for {
		up := s.nodes[s.top[u]].up
		s.rebase(s.top[u], u)
		s.mate[u] = v
		if up.to == none {
			return
		}
		up = s.nodes[s.top[up.to]].up
		s.rebase(s.top[up.from], up.from)
		s.mate[up.from] = up.to
		u, v = up.to, up.from
	}
}

// fell takes apart the trees whose roots have just been matched.
func (s *solver) fell(roots ...int) {
	var freed []int
	for _, root := range roots {
		for _, b := range s.trees[root] {
			if n := &s.nodes[b]; n.dual.label != treeless && n.root == root {
				s.relabel(b, treeless)
				freed = append(freed, b)
			}
		}
		s.trees[root] = nil
	}
	for _, b := range freed {
		s.watch(b)
	}
}

// join puts the outermost node b in a tree.
func (s *solver) join(b int, l label, root int, up link) {
	s.nodes[b].root, s.nodes[b].up = root, up
	s.trees[root] = append(s.trees[root], b)
	s.relabel(b, l)
}

func (s *solver) relabel(b int, l label) {
	s.nodes[b].dual.relabel(l, s.now)
	for v := range s.vertices(b) {
		s.top[v] = b
		if s.duals[v].label != l {
			s.duals[v].relabel(l, s.now)
		}
	}
}

// watch puts on the agenda what the new label of node b will bring about.
func (s *solver) watch(b int) {
	if s.duals[s.nodes[b].base].label == inner {
		if s.isBlossom(b) {
			s.agenda.set(b, s.nodes[b].dual.offset, false)
		}
		return
	}
	for u := range s.vertices(b) {
		for _, e := range s.incident[u] {
			v := s.across(e, u)
			rate := s.duals[u].label + s.duals[v].label
			if rate <= 0 || s.top[u] == s.top[v] {
				continue
			}
			wait, joinsTrees := s.slack(e), false
			if rate == 2 {
				wait, joinsTrees = wait.half(), s.rootOf(u) != s.rootOf(v)
			}
			s.agenda.set(len(s.nodes)+e, s.now.Plus(wait), joinsTrees)
		}
	}
}

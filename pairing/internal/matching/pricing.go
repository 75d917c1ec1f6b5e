package matching

import "math"

// edgesAtOnce is how many edges a vertex brings to the graph at a time.
const edgesAtOnce = 6

// A shortlist keeps the neighbours of least value, the earliest among equals.
type shortlist struct {
	best [edgesAtOnce]candidate
	len  int
	bar  Cost // a value must be below this to enter
}

type candidate struct {
	vertex int
	value  Cost
}

func (l *shortlist) offer(v int, value Cost) {
	if !value.Less(l.bar) {
		return
	}
	l.len = min(l.len+1, edgesAtOnce)
	i := l.len - 1
	for ; i > 0 && value.Less(l.best[i-1].value); i-- {
		l.best[i] = l.best[i-1]
	}
	l.best[i] = candidate{v, value}
	if l.len == edgesAtOnce {
		l.bar = l.best[l.len-1].value
	}
}

func (s *solver) addShortlist(g Graph, u int, l *shortlist) {
	for _, c := range l.best[:l.len] {
		s.addEdge(u, c.vertex, g.Cost(u, c.vertex).twice())
	}
}

// addFirstEdges adds the likely edges, and the cheapest at each vertex.
func (s *solver) addFirstEdges(g Graph) {
	for u, v := range g.Likely() {
		s.addEdge(u, v, g.Cost(u, v).twice())
	}
	for u := range s.mate {
		cheapest := shortlist{bar: Cost{high: math.MaxInt64}}
		for v, floor := range g.Near(u) {
			if !floor.Less(cheapest.bar) {
				break
			}
			cheapest.offer(v, g.Cost(u, v))
		}
		s.addShortlist(g, u, &cheapest)
	}
}

// addViolatedEdges adds each vertex's edges of most negative slack, and
// reports whether there were any. An edge is priced from its end of higher
// dual, so the search stops where the floor alone pays for that dual twice.
// A vertex is chosen only a few times a pass, or all would flock to the same.
func (s *solver) addViolatedEdges(g Graph, d *snapshot) bool {
	found := false
	var nested []*span
	chosen := make([]int, len(d.vertex))
	for u, own := range d.vertex {
		nested = d.around(u, nested[:0])
		var worst shortlist
		for v, floor := range g.Near(u) {
			if !floor.Minus(own).twice().Less(worst.bar) {
				break
			}
			if own.Less(d.vertex[v]) || chosen[v] == edgesAtOnce {
				continue
			}
			if slack := g.Cost(u, v).twice().Minus(own).Minus(d.vertex[v]); slack.Less(worst.bar) {
				worst.offer(v, slack.Plus(d.shared(nested, v).twice()))
			}
		}
		if worst.len > 0 {
			found = true
			s.addShortlist(g, u, &worst)
			s.lower(u)
			for _, c := range worst.best[:worst.len] {
				chosen[c.vertex]++
			}
		}
	}
	return found
}

// lower frees u and lowers its dual until none of its edges has negative slack.
func (s *solver) lower(u int) {
	s.release(u)
	for _, e := range s.incident[u] {
		if slack := s.slack(e); slack.negative() {
			s.duals[u].offset = s.duals[u].offset.Plus(slack)
			s.unmatch(u)
		}
	}
}

// Package matching finds a perfect matching of least cost in a dense graph,
// with Edmonds' blossom algorithm, and proves that none costs less.
//
// It never holds the whole graph. It matches on a few edges a vertex, then
// prices the others against the duals: an edge of negative slack joins the
// graph and the search resumes where it stopped. When there is no such edge,
// the duals are a proof for the whole graph.
//
// Inside the package every cost is doubled, which keeps the duals whole.
package matching

import "iter"

// A Graph gives its edges on demand. Its vertices are 0 to Len()-1.
type Graph interface {
	// Len returns the number of vertices, at most 2¹³.
	Len() int
	// Cost returns the cost of an edge, from 0 to 2¹⁰⁴, the same both ways.
	Cost(u, v int) Cost
	// Near yields every neighbour of u with a floor under its cost. Floors
	// never decrease, and the closer they are the less of the graph is read.
	Near(u int) iter.Seq2[int, Cost]
	// Likely yields edges to start from, among which is a perfect matching.
	Likely() iter.Seq2[int, int]
}

// A Solution is a perfect matching and the proof that it is the cheapest.
//
// The slack of an edge is twice its cost, less the duals of its ends, plus
// twice the dual of each odd set that holds both. No slack is negative, and
// the duals of the vertices, less each odd set's dual times its size less one,
// add up to twice the cost of the matching.
type Solution struct {
	Mate    []int
	Duals   []Cost
	OddSets []OddSet
}

// An OddSet is an odd number of vertices with a dual above zero.
type OddSet struct {
	Members []int
	Dual    Cost
}

// Solve returns a perfect matching of least cost. Equal graphs give equal
// solutions; among ties the choice follows the numbering of the vertices.
func Solve(g Graph) Solution {
	s := newSolver(g.Len())
	s.addFirstEdges(g)
	s.matchGreedily()
	for {
		s.complete()
		duals := s.snapshot()
		if !s.addViolatedEdges(g, duals) {
			return Solution{Mate: s.mate, Duals: duals.vertex, OddSets: duals.oddSets()}
		}
	}
}

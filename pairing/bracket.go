package pairing

// Bracket returns the seeds of a knockout of n, from 0, in bracket order: each
// two neighbours meet, then the winners of neighbouring matches, and so on.
// Counting from 1, sixteen meet as 1–16, 8–9, 4–13, 5–12, 2–15, 7–10, 3–14 and
// 6–11. The length is a power of two, and the top seeds face [Nobody] where
// players are lacking. It refuses with a [*SizeError].
func Bracket(n int) ([]int, error) {
	if err := checkSize(n); err != nil {
		return nil, err
	}
	seeds := []int{0}
	for len(seeds) < n {
		size := 2 * len(seeds)
		wider := make([]int, 0, size)
		for _, seed := range seeds {
			opponent := size - 1 - seed
			if opponent >= n {
				opponent = Nobody
			}
			wider = append(wider, seed, opponent)
		}
		seeds = wider
	}
	return seeds, nil
}

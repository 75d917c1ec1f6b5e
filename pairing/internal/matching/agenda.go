package matching

// An agenda is a binary heap of numbered events, soonest first. It holds each
// event once, so it never outgrows the graph.
type agenda struct {
	heap  []entry
	place []int32 // by event, its index in heap plus one
	turns int
}

type entry struct {
	due   Cost
	turn  int // orders the events that are due together
	event int
}

func (e entry) before(f entry) bool {
	if e.due == f.due {
		return e.turn < f.turn
	}
	return e.due.Less(f.due)
}

// reset empties the agenda and makes room for that many events.
func (a *agenda) reset(events int) {
	a.heap, a.place = a.heap[:0], make([]int32, events)
}

// set adds or moves an event. Of those due together the urgent come first,
// then the oldest, which keeps the trees shallow.
func (a *agenda) set(event int, due Cost, urgent bool) {
	e := entry{due: due, event: event}
	if !urgent {
		a.turns++
		e.turn = a.turns
	}
	i := int(a.place[event]) - 1
	if i < 0 {
		i = len(a.heap)
		a.heap = append(a.heap, e)
	}
	a.settle(i, e)
}

// pop removes the next event and returns it with its time.
func (a *agenda) pop() (int, Cost) {
	next, last := a.heap[0], a.heap[len(a.heap)-1]
	a.heap = a.heap[:len(a.heap)-1]
	a.place[next.event] = 0
	if len(a.heap) > 0 {
		a.settle(0, last)
	}
	return next.event, next.due
}

// settle writes e over index i, then moves it up or down to its place.
func (a *agenda) settle(i int, e entry) {
	for i > 0 && e.before(a.heap[(i-1)/2]) {
		a.put(i, a.heap[(i-1)/2])
		i = (i - 1) / 2
	}
	for child := 2*i + 1; child < len(a.heap); child = 2*i + 1 {
		if child+1 < len(a.heap) && a.heap[child+1].before(a.heap[child]) {
			child++
		}
		if !a.heap[child].before(e) {
			break
		}
		a.put(i, a.heap[child])
		i = child
	}
	a.put(i, e)
}

func (a *agenda) put(i int, e entry) {
	a.heap[i] = e
	a.place[e.event] = int32(i + 1)
}

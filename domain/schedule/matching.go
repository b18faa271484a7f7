package schedule

// This is Edmonds' blossom algorithm for a minimum-cost perfect matching, in O(n³) time. Galil describes it in
// "Efficient algorithms for finding maximum matching in graphs" (1986).
//
// Each vertex has a dual: the share of an edge's cost that it pays. What the two ends leave unpaid is the edge's
// slack, and an edge with none is tight. No slack is ever negative and only tight edges are matched, which is what
// makes the matching the cheapest once it is perfect.
//
// Each stage grows a tree of tight edges from one unmatched vertex, its root. Down any branch the edges are unmatched
// and matched by turns, and the nodes outer and inner by turns. When the tree reaches another unmatched vertex, the
// edges on the way change roles, and two more vertices are matched. The nodes are blossoms: see blossom.go.

const noVertex = -1

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// label is a blossom's place in the tree.
type label int8

const (
	unreached label = iota
	outer           // the root, or entered by a matched edge
	inner           // entered by an unmatched edge
)

// matcher's slices are all indexed by vertex.
type matcher struct {
	costs   costMatrix
	mate    []int
	dual    []cost     // includes the duals of the blossoms around the vertex
	leaf    []*blossom // the blossom that is the vertex alone
	top     []*blossom // the largest blossom around the vertex
	closest []approach
}

// approach is the edge of least slack to a vertex from the outer blossoms, other than its own.
// An edge between two outer blossoms need be known only to the one that became outer first.
type approach struct {
	from  int // noVertex if there is none yet
	slack cost
}

// cheapestMatching pairs all the vertices of a complete graph at the least total cost, and returns each one's mate.
// Their number must be even. If no cost is negative, no dual strays from zero by more than twice that total.
func cheapestMatching(costs costMatrix) (mate []int) {
	n := len(costs)
	m := &matcher{costs: costs, dual: make([]cost, n), closest: make([]approach, n)}
	for v := range n {
		alone := &blossom{base: v, vertices: []int{v}}
		m.mate, m.leaf, m.top = append(m.mate, noVertex), append(m.leaf, alone), append(m.top, alone)
	}
	for root := range n {
		if m.mate[root] == noVertex {
			m.matchFrom(root)
		}
	}
	return m.mate
}

// slack is for an edge between two top blossoms. Costs count double, which keeps the slack between two outer
// vertices even, so that halving it is exact.
func (m *matcher) slack(from, to int) cost {
	return m.costs[from][to].twice().minus(m.dual[from]).minus(m.dual[to])
}

// matchFrom is one stage.
func (m *matcher) matchFrom(root int) {
	for v, b := range m.top {
		b.label, m.closest[v].from = unreached, noVertex
	}
	m.addOuter(edge{noVertex, root})
	for {
		v, delta := m.nextLimit()
		m.adjustDuals(delta)
		b, tight := m.top[v], edge{m.closest[v].from, v}
		switch {
		case b.label == inner:
			m.expand(b)
		case b.label == outer:
			m.shrink(tight)
		case m.mate[b.base] != noVertex:
			m.addInner(tight)
			m.addOuter(edge{b.base, m.mate[b.base]})
		default:
			m.augment(tight)
			return
		}
	}
}

func (m *matcher) addInner(entry edge) {
	b := m.top[entry.to]
	b.label, b.entry = inner, entry
}

// addOuter also offers the blossom's edges to the other vertices, as the tree grows only from outer blossoms.
func (m *matcher) addOuter(entry edge) {
	b := m.top[entry.to]
	b.label, b.entry = outer, entry
	for v := range m.closest {
		closest := &m.closest[v]
		if m.top[v] == b {
			closest.from = noVertex
			continue
		}
		from := b.nearestTo(v)
		if slack := m.slack(from, v); closest.from == noVertex || slack.less(closest.slack) {
			*closest = approach{from, slack}
		}
	}
}

// nextLimit finds how far the duals can move, and the vertex that stops them.
func (m *matcher) nextLimit() (vertex int, delta cost) {
	vertex = noVertex
	for v, b := range m.top {
		var limit cost
		switch closest := &m.closest[v]; {
		case b.label == unreached:
			limit = closest.slack
		case b.label == outer && closest.from != noVertex:
			limit = closest.slack.half() // both ends rise
		case b.label == inner && !b.isLeaf():
			limit = b.dual
		default:
			continue
		}
		// Among equals, an unmatched vertex may end the stage at once.
		if vertex == noVertex || limit.less(delta) || limit == delta && m.mate[v] == noVertex {
			vertex, delta = v, limit
		}
	}
	return vertex, delta
}

// adjustDuals raises the outer duals and lowers the inner ones. The tree's edges stay tight, and those that leave
// its outer blossoms get tighter.
func (m *matcher) adjustDuals(delta cost) {
	if delta == (cost{}) {
		return
	}
	change := [...]cost{unreached: {}, outer: delta, inner: cost{}.minus(delta)}
	for v, b := range m.top {
		m.dual[v] = m.dual[v].plus(change[b.label])
		m.closest[v].slack = m.closest[v].slack.minus(delta).minus(change[b.label])
		if v == b.base {
			b.dual = b.dual.plus(change[b.label])
		}
	}
}

// augment matches an edge from the tree to an unmatched blossom, and every second edge from there up to the root.
func (m *matcher) augment(e edge) {
	for {
		above := m.top[e.from].entry.from
		m.match(e, m.top[e.from], m.top[e.to])
		if above == noVertex {
			return
		}
		e = m.top[above].entry
	}
}

// match puts an edge between two blossoms in the matching.
func (m *matcher) match(e edge, from, to *blossom) {
	m.moveBase(from, e.from)
	m.moveBase(to, e.to)
	m.mate[e.from], m.mate[e.to] = e.to, e.from
}

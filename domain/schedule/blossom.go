package schedule

import "slices"

// blossom is one vertex, or an odd cycle of smaller blossoms joined by tight edges. All its vertices but one, the
// base, are matched within it. Any of them can be made the base, so the matcher treats the whole as a single vertex.
type blossom struct {
	base     int
	vertices []int
	parent   *blossom
	children []*blossom // around the cycle, from the one that holds the base
	links    []edge     // from each child to the next; those at odd indexes are matched
	dual     cost       // may be negative only in a leaf
	// nearest holds, for each vertex outside, the one inside with the least slack to it.
	// It never goes stale, because the duals inside all move together.
	nearest []int

	label label
	entry edge // from its parent in the tree
}

func (b *blossom) isLeaf() bool { return len(b.children) == 0 }

func (b *blossom) nearestTo(v int) int {
	if b.isLeaf() {
		return b.base
	}
	return b.nearest[v]
}

// pathToBase goes from a child to the first one, whichever way round takes an even number of links.
// They are matched and unmatched by turns, starting with a matched one.
func (b *blossom) pathToBase(child int) []edge {
	if child%2 == 1 {
		return b.links[child:]
	}
	var path []edge
	for _, link := range slices.Backward(b.links[:child]) {
		path = append(path, link.reversed())
	}
	return path
}

// childHolding returns the child of b that a vertex lies in.
func (m *matcher) childHolding(b *blossom, v int) *blossom {
	child := m.leaf[v]
	for child.parent != b {
		child = child.parent
	}
	return child
}

// moveBase rematches the inside of a blossom so that v is the one vertex left over.
func (m *matcher) moveBase(b *blossom, v int) {
	if b.base == v {
		return
	}
	child := m.childHolding(b, v)
	m.moveBase(child, v)
	first := slices.Index(b.children, child)
	path := b.pathToBase(first)
	for i := 1; i < len(path); i += 2 {
		m.match(path[i], m.childHolding(b, path[i].from), m.childHolding(b, path[i].to))
	}
	b.base = v
	b.children = slices.Concat(b.children[first:], b.children[:first])
	b.links = slices.Concat(b.links[first:], b.links[:first])
}

// shrink makes one outer blossom of the cycle that a tight edge between two outer blossoms closes.
func (m *matcher) shrink(closing edge) {
	b := &blossom{}
	b.children, b.links = m.cycle(closing)
	b.base = b.children[0].base
	for _, child := range b.children {
		child.parent = b
		b.vertices = append(b.vertices, child.vertices...)
	}
	m.makeTop(b)
	m.findNearest(b)
	m.addOuter(b.children[0].entry)
}

// cycle starts where the branches to an edge's two ends fork, goes down one, across the edge, and up the other.
func (m *matcher) cycle(closing edge) (children []*blossom, links []edge) {
	down, up := m.branchTo(closing.from), m.branchTo(closing.to)
	fork := 0
	for fork+1 < min(len(down), len(up)) && down[fork+1] == up[fork+1] {
		fork++
	}
	children = append(children, down[fork])
	for _, b := range down[fork+1:] {
		children, links = append(children, b), append(links, b.entry)
	}
	links = append(links, closing)
	for _, b := range slices.Backward(up[fork+1:]) {
		children, links = append(children, b), append(links, b.entry.reversed())
	}
	return children, links
}

// branchTo lists the blossoms of the tree from the root down to a vertex.
func (m *matcher) branchTo(v int) (branch []*blossom) {
	for ; v != noVertex; v = m.top[v].entry.from {
		branch = append(branch, m.top[v])
	}
	slices.Reverse(branch)
	return branch
}

// findNearest fills in a new blossom's nearest vertices from those of its children.
func (m *matcher) findNearest(b *blossom) {
	b.nearest = make([]int, len(m.top))
	for v, around := range m.top {
		if around == b {
			continue
		}
		var least cost
		for i, child := range b.children {
			from := child.nearestTo(v)
			if slack := m.slack(from, v); i == 0 || slack.less(least) {
				b.nearest[v], least = from, slack
			}
		}
	}
}

// expand undoes an inner blossom whose dual can fall no further. The children on the even path from its entry to its
// base take its place in the tree, and the others leave the tree.
func (m *matcher) expand(b *blossom) {
	path := b.pathToBase(slices.Index(b.children, m.childHolding(b, b.entry.to)))
	for _, child := range b.children {
		child.parent, child.label = nil, unreached
		m.makeTop(child)
	}
	m.addInner(b.entry)
	for i := 0; i < len(path); i += 2 {
		m.addOuter(path[i])
		m.addInner(path[i+1])
	}
}

func (m *matcher) makeTop(b *blossom) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}

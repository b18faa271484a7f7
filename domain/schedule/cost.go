package schedule

import "math/bits"

// cost is a signed integer of 192 bits, in two's complement. It holds all the aims of a Swiss draw at once, each
// outweighing the next, which int64 and float64 are too narrow for and big.Int is too slow for.
type cost struct {
	high        int64
	middle, low uint64
}

func (c cost) plus(d cost) cost {
	low, carry := bits.Add64(c.low, d.low, 0)
	middle, carry := bits.Add64(c.middle, d.middle, carry)
	return cost{c.high + d.high + int64(carry), middle, low}
}

func (c cost) minus(d cost) cost {
	low, borrow := bits.Sub64(c.low, d.low, 0)
	middle, borrow := bits.Sub64(c.middle, d.middle, borrow)
	return cost{c.high - d.high - int64(borrow), middle, low}
}

func (c cost) less(d cost) bool {
	return c.minus(d).high < 0
}

func (c cost) twice() cost {
	return c.plus(c)
}

func (c cost) half() cost {
	return cost{c.high >> 1, uint64(c.high)<<63 | c.middle>>1, c.middle<<63 | c.low>>1}
}

// costMatrix holds the cost of putting each two together. It is symmetric, with zeros on the diagonal.
type costMatrix [][]cost

func newCostMatrix(n int) costMatrix {
	costs := make(costMatrix, n)
	for i := range costs {
		costs[i] = make([]cost, n)
	}
	return costs
}

func (costs costMatrix) set(a, b int, c cost) {
	costs[a][b], costs[b][a] = c, c
}

// with adds up the costs of a with each of some others.
func (costs costMatrix) with(a int, others []int) (sum cost) {
	for _, b := range others {
		sum = sum.plus(costs[a][b])
	}
	return sum
}

// total adds up the costs of every two who share a table.
func (costs costMatrix) total(round Round) (sum cost) {
	for _, table := range round {
		for i, a := range table {
			sum = sum.plus(costs.with(a, table[:i]))
		}
	}
	return sum
}

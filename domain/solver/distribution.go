package solver

import (
	"math"
	"slices"
)

// negligible is how much probability may be cut from each end of a distribution.
const negligible = 1e-5

// distribution is how likely each number of points is, from the lowest up.
type distribution struct {
	lowest int
	p      []float32
}

func certainly(points int) distribution { return distribution{lowest: points, p: []float32{1}} }

func (d distribution) highest() int { return d.lowest + len(d.p) - 1 }

// part is a distribution that is moved up by some points, and has some weight in a mixture.
type part struct {
	distribution
	shift, weight float64
}

// mixture adds up weighted distributions. A shift that is not whole is shared between the two nearest numbers, which keeps the mean.
func mixture(parts ...part) distribution {
	lowest, highest := math.MaxInt, math.MinInt
	for _, part := range parts {
		whole := int(math.Floor(part.shift))
		lowest, highest = min(lowest, part.lowest+whole), max(highest, part.highest()+whole+1)
	}
	sum := make([]float32, highest-lowest+1)
	for _, part := range parts {
		whole := math.Floor(part.shift)
		start, fraction := part.lowest+int(whole)-lowest, part.shift-whole
		addScaled(sum[start:], part.p, float32(part.weight*(1-fraction)))
		addScaled(sum[start+1:], part.p, float32(part.weight*fraction))
	}
	return distribution{lowest: lowest, p: sum}.trimmed()
}

func addScaled(sum, p []float32, scale float32) {
	if scale == 0 {
		return
	}
	sum = sum[:len(p)] // which spares the loop its bounds checks
	for i, probability := range p {
		sum[i] += scale * probability
	}
}

// trimmed returns a copy without the negligible ends.
func (d distribution) trimmed() distribution {
	from, to := 0, len(d.p)-1
	for cut := d.p[from]; cut < negligible; cut += d.p[from] {
		from++
	}
	for cut := d.p[to]; cut < negligible; cut += d.p[to] {
		to--
	}
	return distribution{lowest: d.lowest + from, p: slices.Clone(d.p[from : to+1])}
}

// plus is the distribution of the sum of two independent scores.
func (d distribution) plus(other distribution) distribution {
	sum := make([]float32, len(d.p)+len(other.p)-1)
	for i, probability := range other.p {
		addScaled(sum[i:], d.p, probability)
	}
	return distribution{lowest: d.lowest + other.lowest, p: sum}.trimmed()
}

// minus is the distribution of the difference of two independent scores.
func (d distribution) minus(other distribution) distribution {
	negated := distribution{lowest: -other.highest(), p: slices.Clone(other.p)}
	slices.Reverse(negated.p)
	return d.plus(negated)
}

// cumulative is the probability of each number of points or fewer, from the lowest up.
type cumulative struct {
	lowest int
	p      []float64
}

func (d distribution) cumulative() cumulative {
	c, sum := cumulative{lowest: d.lowest, p: make([]float64, len(d.p))}, 0.0
	for i, probability := range d.p {
		sum += float64(probability)
		c.p[i] = sum
	}
	for i := range c.p {
		c.p[i] /= sum // makes up for what was trimmed
	}
	return c
}

func (c cumulative) atMost(points int) float64 {
	if points < c.lowest {
		return 0
	}
	return c.p[min(points-c.lowest, len(c.p)-1)]
}

// reaches is the probability that a score, moved up by some points, is at least an independent one.
func (d distribution) reaches(needed cumulative, shift float64) float64 {
	whole := math.Floor(shift)
	start, fraction := d.lowest+int(whole), shift-whole
	var reached, all float64
	below := needed.atMost(start)
	for i, probability := range d.p {
		above := needed.atMost(start + i + 1)
		reached += float64(probability) * (below + fraction*(above-below))
		all += float64(probability)
		below = above
	}
	return reached / all
}

package rating_test

import (
	"math"
	"testing"

	"valyum/domain/rating"
)

func TestReferenceValues(t *testing.T) {
	type ratings = []rating.Rating
	n := rating.Initial
	r := func(mu, sigma float64) rating.Rating { return rating.Rating{Mu: mu, Sigma: sigma} }
	uneven := ratings{r(30, 4), r(22, 7.5), r(26.5, 2), r(18, 8), r(27, 6)}
	for _, c := range []struct {
		before ratings
		places []int
		want   ratings
	}{
		{ratings{n, n}, []int{1, 2}, ratings{r(27.635389493, 8.065901414), r(22.364610507, 8.065901414)}},
		{ratings{n, n, n}, []int{1, 1, 3}, ratings{r(25.717262170, 8.205243377), r(25.717262170, 8.205243377), r(23.565475660, 8.205243377)}},
		// These two were computed with openskill.js 5.0.1.
		{uneven, []int{4, 1, 2, 5, 3}, ratings{
			r(29.309456465, 3.974403333), r(24.899756416, 7.449463544), r(26.629659770, 2.001055444),
			r(14.799228278, 7.695005688), r(27.332821308, 5.908819929),
		}},
		{uneven, []int{2, 1, 2, 5, 2}, ratings{
			r(29.747132269, 3.988408115), r(24.899756416, 7.449463544), r(26.464968847, 2.001055444),
			r(16.889786314, 7.883679905), r(26.652184867, 5.944259748),
		}},
	} {
		for i, got := range rating.Update(c.before, c.places) {
			if want := c.want[i]; math.Abs(got.Mu-want.Mu) > 1e-9 || math.Abs(got.Sigma-want.Sigma) > 1e-9 {
				t.Errorf("places %v, player %d: got %+v, want %+v", c.places, i, got, want)
			}
		}
	}
}

func TestShown(t *testing.T) {
	for r, want := range map[rating.Rating]int{rating.Initial: 1000, {Mu: 27.635389493, Sigma: 8.065901414}: 1138, {Mu: -20, Sigma: 3}: 0} {
		if got := r.Shown(); got != want {
			t.Errorf("%+v shows as %d, want %d", r, got, want)
		}
	}
}

package api

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"valyum/api/oapi"
)

// fill gives a value awkward contents at random, and leaves about a fifth of its parts zero.
func fill(v reflect.Value, random *rand.Rand) {
	if !v.CanSet() || random.IntN(5) == 0 {
		return
	}
	switch v.Kind() {
	case reflect.String:
		texts := []string{"Zoé 🎲", `<a href="x">&\`, "\x00\t\n\u2028\x7f", "\xff cut \xc3"}
		v.SetString(texts[random.IntN(len(texts))])
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int, reflect.Int64:
		v.SetInt(random.Int64N(2000) - 1000)
	case reflect.Float64:
		v.SetFloat([]float64{0.1, -215.1306, 1e-7, 1e21, 3}[random.IntN(5)])
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), random)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), random.IntN(3), 2))
		for i := range v.Len() {
			fill(v.Index(i), random)
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range 3 {
			key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			fill(key, random)
			fill(item, random)
			v.SetMapIndex(key, item)
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[time.Time]() {
			v.Set(reflect.ValueOf(time.UnixMilli(random.Int64N(4e12)).UTC()))
		}
		for i := range v.NumField() {
			fill(v.Field(i), random)
		}
	default: // left zero
	}
}

func TestAnswersAreEncodedAsTheStandardLibraryWould(t *testing.T) {
	for seed := range uint64(200) {
		var answers struct {
			Home     oapi.Home
			Export   oapi.Export
			Round    oapi.Round
			Review   oapi.Review
			Analysis oapi.Analysis
			AllTime  oapi.AllTimeTable
		}
		fill(reflect.ValueOf(&answers).Elem(), rand.New(rand.NewPCG(seed, 0)))
		var got, want bytes.Buffer
		gotErr, wantErr := answerCodec{}.MarshalWrite(&got, answers), json.NewEncoder(&want).Encode(answers)
		if gotErr != nil || wantErr != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Fatalf("seed %d: %v, %v\n%s\n%s", seed, gotErr, wantErr, &got, &want)
		}
	}
}

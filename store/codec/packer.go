package codec

import (
	"encoding/binary"
	"errors"
	"time"

	"github.com/google/uuid"
)

var errDamaged = errors.New("it is cut short or damaged")

// packer writes values to bytes, or reads them back, so that one list of fields is the format in both directions.
type packer struct {
	reading bool
	data    []byte // what is written so far, or is left to read
	damaged bool
}

func number[T ~int | ~int64 | ~uint8](p *packer, value *T) {
	if !p.reading {
		p.data = binary.AppendVarint(p.data, int64(*value))
		return
	}
	read, size := binary.Varint(p.data)
	*value, p.data, p.damaged = T(read), p.data[max(size, 0):], p.damaged || size <= 0
}

// count is a number of things that follow, each of a byte or more.
func (p *packer) count(n int) int {
	number(p, &n)
	if p.reading && (n < 0 || n > len(p.data)) {
		p.damaged = true
		return 0
	}
	return n
}

func text[T ~string](p *packer, value *T) {
	if size := p.count(len(*value)); p.reading {
		*value, p.data = T(p.data[:size]), p.data[size:]
	} else {
		p.data = append(p.data, *value...)
	}
}

// list reads an empty list as nil.
func list[T any](p *packer, items *[]T, pack func(*packer, *T)) {
	if size := p.count(len(*items)); p.reading && size > 0 {
		*items = make([]T, size)
	}
	for i := range *items {
		pack(p, &(*items)[i])
	}
}

// flags takes one number, so more can be added at the end.
func (p *packer) flags(flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	number(p, &bits)
	if p.reading {
		for i, flag := range flags {
			*flag = bits&(1<<i) != 0
		}
	}
}

func (p *packer) id(id *uuid.UUID) {
	size := 0
	if *id != uuid.Nil {
		size = len(id)
	}
	size = p.count(size)
	if p.reading {
		p.data = p.data[copy(id[:], p.data[:size]):]
	} else {
		p.data = append(p.data, id[:size]...)
	}
}

func (p *packer) time(t *time.Time) {
	micros := t.UnixMicro()
	number(p, &micros)
	if p.reading {
		*t = time.UnixMicro(micros).UTC()
	}
}

package codec

import (
	"encoding/binary"
	"errors"
	"time"

	"github.com/google/uuid"
)

var errDamaged = errors.New("it is cut short or damaged")

// packer either writes values or reads them, so that one function lists a format's fields for both directions.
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
	*value, p.data = T(read), p.data[max(size, 0):]
	p.damaged = p.damaged || size <= 0
}

// count packs the length of what follows. Each item takes at least a byte, so a larger count means damage.
func (p *packer) count(n int) int {
	number(p, &n)
	if p.reading && (n < 0 || n > len(p.data)) {
		p.damaged = true
		return 0
	}
	return n
}

func text[T ~string](p *packer, value *T) {
	size := p.count(len(*value))
	if p.reading {
		*value, p.data = T(p.data[:size]), p.data[size:]
	} else {
		p.data = append(p.data, *value...)
	}
}

// list reads an empty list as nil.
func list[T any](p *packer, items *[]T, pack func(*packer, *T)) {
	size := p.count(len(*items))
	if p.reading && size > 0 {
		*items = make([]T, size)
	}
	for i := range *items {
		pack(p, &(*items)[i])
	}
}

// flags packs booleans as the bits of one number.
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
		copied := copy(id[:], p.data[:size])
		p.data = p.data[copied:]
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

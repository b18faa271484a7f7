package store

import (
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
)

func registerTypes(types *pgtype.Map) {
	types.RegisterType(&pgtype.Type{
		Name:  "timestamptz",
		OID:   pgtype.TimestamptzOID,
		Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
	id := &pgtype.Type{Name: "uuid", OID: pgtype.UUIDOID, Codec: idCodec{}}
	types.RegisterType(id)
	types.RegisterType(&pgtype.Type{Name: "_uuid", OID: pgtype.UUIDArrayOID, Codec: &pgtype.ArrayCodec{ElementType: id}})
}

// idCodec sends and reads a uuid.UUID as its 16 bytes. By default pgx converts it through text, which is slower.
type idCodec struct{ pgtype.UUIDCodec }

func (c idCodec) PlanEncode(m *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	switch value.(type) {
	case uuid.UUID, *uuid.UUID:
		if format == pgtype.BinaryFormatCode {
			return c
		}
	}
	return c.UUIDCodec.PlanEncode(m, oid, format, value)
}

func (idCodec) Encode(value any, buf []byte) ([]byte, error) {
	id, plain := value.(uuid.UUID)
	if !plain {
		if value.(*uuid.UUID) == nil {
			return nil, nil
		}
		id = *value.(*uuid.UUID)
	}
	return append(buf, id[:]...), nil
}

func (c idCodec) PlanScan(m *pgtype.Map, oid uint32, format int16, target any) pgtype.ScanPlan {
	if _, ours := target.(*uuid.UUID); ours && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.UUIDCodec.PlanScan(m, oid, format, target)
}

// Scan reads NULL as uuid.Nil.
func (idCodec) Scan(src []byte, target any) error {
	var id uuid.UUID
	copy(id[:], src)
	*target.(*uuid.UUID) = id
	return nil
}

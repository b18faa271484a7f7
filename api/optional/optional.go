// Package optional converts between zero values and the pointers that stand for absent or null JSON fields.
package optional

// Of returns nil for a zero value.
func Of[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return new(value) // &value would allocate for a zero value too
}

// Value returns the zero value for nil.
func Value[T any](field *T) (value T) {
	if field != nil {
		value = *field
	}
	return value
}

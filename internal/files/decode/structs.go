package decode

import (
	"reflect"

	"github.com/quell-go/quell/internal/files/fields"
)

// Structs lists the fields of each type once, since that takes far longer than
// to copy a struct, and a level may hold 100,000 of one type.
type Structs map[reflect.Type]workingCopy

type workingCopy struct {
	value  reflect.Value
	fields []fields.Field
}

// Edit lets a function change a struct's fields. The struct must not hold its own type.
func (s Structs) Edit(value reflect.Value, edit func([]fields.Field) error) error {
	working, ok := s[value.Type()]
	if !ok {
		working.value = reflect.New(value.Type()).Elem()
		working.fields = fields.Of(working.value)
		s[value.Type()] = working
	}
	working.value.Set(value)
	err := edit(working.fields)
	value.Set(working.value)
	return err
}

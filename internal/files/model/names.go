package model

import (
	"cmp"
	"fmt"
)

// names keeps apart things that a file gives one name.
type names struct {
	inFile, given map[string]bool
	copies        map[string]int // the last number that each name has had
}

func newNames() *names { return &names{map[string]bool{}, map[string]bool{}, map[string]int{}} }

// give returns a thing's own name or, if it has none, a made-up one. One that is taken
// is numbered as Blender does, such as Walk.001. The file's own names come first.
func (n *names) give(own, madeUp string) string {
	stem := cmp.Or(own, madeUp)
	name := stem
	for n.given[name] || n.inFile[name] && name != own {
		n.copies[stem]++
		name = fmt.Sprintf("%s.%03d", stem, n.copies[stem])
	}
	n.given[name] = true
	return name
}

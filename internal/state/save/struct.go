package save

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/state/registry"
)

// structure sets a struct's fields. It passes over a saved one that the struct lacks, with a warning if the struct is the game's.
func (d *decoder) structure(saved map[string]any, v reflect.Value) error {
	list, err := fieldsOf(v.Type())
	if err != nil {
		return err
	}
	for _, f := range list {
		name := f.savedAs
		if _, has := saved[name]; !has && indexOf(list, f.Name) < 0 {
			name = f.Name // it was saved before it had a tag
		}
		d.place = append(d.place, f.Name)
		if err := d.decode(saved[name], f.in(v)); err != nil {
			return inField(f.Name, err)
		}
		d.place = d.place[:len(d.place)-1]
		delete(saved, name)
	}
	if len(saved) > 0 && d.kind != registry.Builtin && d.kind != registry.BuiltinResource {
		for _, name := range slices.Sorted(maps.Keys(saved)) {
			d.warnOfLost(textfile.Excerpt(name))
		}
	}
	return nil
}

func (d *decoder) warnOfLost(name string) {
	const most = 20
	text := fmt.Sprintf("the save's %s.%s was not loaded, since this program has no such field; if you renamed it, tag the new one save:%q", strings.Join(d.place, "."), name, name)
	if len(d.file.Warnings) < most && !slices.Contains(d.file.Warnings, text) {
		d.file.Warnings = append(d.file.Warnings, text)
	}
}

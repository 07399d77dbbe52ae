package save

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/quell-go/quell/input"
)

func TestAGamesOwnActionKeepsItsMeaning(t *testing.T) {
	for count, want := range map[int][3]input.Action{
		0:              {input.Skip, input.Action(builtinActions), 255},
		builtinActions: {input.Skip, 35, 255},
	} {
		var got [3]input.Action
		d := decoder{file: &File{Actions: count}}
		if err := d.decode([]any{json.Number("34"), json.Number("35"), json.Number("255")}, reflect.ValueOf(&got).Elem()); err != nil || got != want {
			t.Errorf("with %d built in, they load as %v, want %v: %v", count, got, want, err)
		}
	}
	if names := input.ActionNames(); len(names) > builtinActions && input.Action(builtinActions).Help() == "" {
		t.Errorf("builtinActions does not count %q", names[builtinActions])
	}
}

func TestSavedBindingsMoveWithTheirActions(t *testing.T) {
	var saved input.Preferences
	var own input.Buttons
	own.Set(input.Key('j'), true)
	saved.Bind(firstActions, own)
	new(File).renumberBindings(&saved)
	if saved.Bound(input.Action(builtinActions)) != own || !saved.Bound(input.Recentre).Has(input.Key('z')) {
		t.Errorf("they became %+v", saved)
	}
}

package profile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/textfile"
)

// Setting is one key of a profile, with its value as TOML.
type Setting struct{ Section, Key, Value, Unit string }

// Settings lists every key, in the order of the documentation.
func (p *Profile) Settings() (list []Setting) {
	if p.About != "" {
		list = append(list, Setting{Key: p.BuiltinKey(aboutKey), Value: asTOML(reflect.ValueOf(p.About))})
	}
	for _, top := range p.Fields() {
		if top.Value.Kind() != reflect.Struct {
			list = append(list, Setting{"", top.Key, asTOML(top.Value), top.Unit})
			continue
		}
		for _, field := range fields.Of(top.Value) {
			list = append(list, Setting{top.Key, field.Key, asTOML(field.Value), field.Unit})
		}
	}
	return list
}

// asTOML writes a number, a flag, a text, or a list or table of those. %v gives digits that read back exactly.
func asTOML(value reflect.Value) string {
	var items []string
	switch value.Kind() {
	case reflect.String:
		quoted, _ := json.Marshal(value.String()) // JSON's escapes are TOML's too
		return string(quoted)
	case reflect.Array, reflect.Slice:
		for i := range value.Len() {
			items = append(items, asTOML(value.Index(i)))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case reflect.Struct:
		for _, field := range fields.Of(value) {
			items = append(items, field.Key+" = "+asTOML(field.Value))
		}
		return "{ " + strings.Join(items, ", ") + " }"
	}
	return fmt.Sprint(value.Interface())
}

// Save writes the profile to path, replacing a file only once the new one is
// whole. It edits the text that the profile was read from, which keeps the
// comments; text that it cannot edit, such as inline tables, is written afresh.
// So is one whose base is a file, if it is saved elsewhere.
// Its own file is left alone if that is read-only, or has changed since it was read.
func (p *Profile) Save(path string) error {
	start := p.start
	text, ok := p.edit(string(textfile.Clean(p.text)), start)
	if !ok || start != nil && !start.IsBuiltin && path != p.Path {
		start = nil
		text, ok = p.edit(fmt.Sprintf("version = %d\n", decode.Version), nil)
	}
	if !ok {
		return fmt.Errorf("%s: not saved, since the profile has settings that cannot be used", path)
	}
	if path == p.Path {
		if err := p.checkReplaceable(); err != nil {
			return fmt.Errorf("%s: not saved, since %w", path, err)
		}
	}
	err := textfile.Replace(path, func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
	if err == nil {
		p.Path, p.text, p.start = path, []byte(text), start
	}
	return err
}

// edit changes text until it reads as the profile, and reports whether it got there. start is the text's base, or nil.
func (p *Profile) edit(text string, start *Profile) (string, bool) {
	want, start := p.Settings(), cmp.Or(start, Defaults(p.declared...))
	for range 2 * len(want) {
		// The text may be invalid between two edits, so read it without validating.
		read := start.derived()
		source, err := read.fill("", []byte(text))
		if err != nil {
			return "", false
		}
		have := read.Settings()
		i := slices.IndexFunc(want, func(s Setting) bool { return !slices.Contains(have, s) })
		if i < 0 {
			return text, read.check(source) == nil
		}
		text = source.Set(text, want[i].Section, want[i].Key, want[i].Value)
	}
	return "", false
}

// Package profile reads and saves camera profiles: TOML files whose sections
// switch on and tune the parts of a camera. The sections are the fields of qcam.Camera.
package profile

import (
	"reflect"
	"slices"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/qcam"
)

// Profile is one file. Its parts hold no state.
type Profile struct {
	Name  string
	Path  string // on disk; "" for a built-in
	About string // what it is for, in a few words
	qcam.Camera

	IsBuiltin bool
	BaseFiles []string // on disk, that it starts from

	base     string         // as the file names it
	start    *Profile       // that base, as it was read; nil for none
	declared []fields.Field // a user's own parts, with their defaults
	own      []fields.Field // and as this profile has them; copies of a Profile share them, so they are replaced, never changed
	text     []byte         // as read, so that saving keeps the comments
}

// Defaults returns the profile of an empty file. Each of own is a user's qcam.Part, with its defaults.
func Defaults(own ...fields.Field) *Profile {
	return &Profile{Camera: qcam.NewCamera(), declared: own, own: cloned(own)}
}

func cloned(parts []fields.Field) []fields.Field {
	parts = slices.Clone(parts)
	for i, part := range parts {
		parts[i].Value = reflect.New(part.Value.Type()).Elem()
		parts[i].Value.Set(part.Value)
	}
	return parts
}

// Fields lists the top-level keys and the sections. One of Quell's whose key a
// user's part has taken is listed with quell_ before it.
func (p *Profile) Fields() []fields.Field {
	builtin := fields.Of(reflect.ValueOf(&p.Camera).Elem())
	for i := range builtin {
		builtin[i].Key = p.BuiltinKey(builtin[i].Key)
	}
	return append(builtin, p.own...)
}

// CopyPart sets the settings of a user's part from the section of that key, if there is one.
func (p *Profile) CopyPart(key string, part reflect.Value) {
	if section, ok := find(p.own, key); ok {
		copySettings(part, section)
	}
}

// Capture takes one section's settings back from a live part, if they can be used.
// It reports whether the profile has such a section.
func (p *Profile) Capture(key string, part reflect.Value) bool {
	p.own = cloned(p.own)
	section, ok := find(p.Fields(), key)
	ok = ok && settingsOf(section).Type() == settingsOf(part).Type()
	if ok && validate(part) == nil {
		copySettings(section, part)
	}
	return ok
}

func find(list []fields.Field, key string) (reflect.Value, bool) {
	if i := slices.IndexFunc(list, func(f fields.Field) bool { return f.Key == key }); i >= 0 {
		return list[i].Value, true
	}
	return reflect.Value{}, false
}

func copySettings(to, from reflect.Value) {
	settings := fields.Of(from)
	for i, field := range fields.Of(to) {
		field.Value.Set(settings[i].Value)
	}
}

// settingsOf returns the config that a section is, or holds.
func settingsOf(section reflect.Value) reflect.Value {
	if section.Kind() == reflect.Struct && section.FieldByName("Config").IsValid() {
		return section.FieldByName("Config")
	}
	return section
}

func validate(section reflect.Value) qcam.Issues {
	return settingsOf(section).Interface().(qcam.Config).Validate()
}

// fill reads the keys. A section switches its part on, unless it says enabled = false.
func (p *Profile) fill(name string, data []byte) (*decode.Source, error) {
	all := p.Fields()
	all = append(all, fields.Field{Name: "About", Key: p.BuiltinKey(aboutKey), Value: reflect.ValueOf(&p.About).Elem()})
	all = append(all, fields.Field{Name: "Base", Key: p.BuiltinKey(baseKey), Value: reflect.ValueOf(&p.base).Elem()})
	source, err := decode.TOML(name, data, &all)
	if err != nil {
		return nil, err
	}
	for _, section := range all {
		if section.Value.Kind() != reflect.Struct || source.Line(section.Key) == 0 || source.Line(section.Key+".enabled") > 0 {
			continue
		}
		if enabled := section.Value.FieldByName("Enabled"); enabled.IsValid() {
			enabled.SetBool(true)
		}
	}
	return source, nil
}

package qcam

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Settings returns every setting under its key in a profile, such as "arm.length"
// or "detour.enabled". Each value is as a profile writes it: 4.5, true, [0, 1.4, 0] or "smooth".
func (c *Camera) Settings() map[string]string {
	all := map[string]string{}
	for _, s := range settings() {
		all[s.key] = formatSetting(s.in(c))
	}
	return all
}

// Set changes the settings that are named, as in [Camera.Settings], and leaves the others.
// As in a profile, a part's key switches the part on, unless its "enabled" is among the changes.
// An error names the key, and leaves the camera as it was.
func (c *Camera) Set(changes map[string]string) error {
	for key := range changes {
		if findSetting(key) == nil {
			return unknownSetting(key)
		}
	}
	next := *c
	changed := slices.DeleteFunc(slices.Clone(settings()), func(s setting) bool { _, named := changes[s.key]; return !named })
	for _, s := range changed {
		if wanted := parseSetting(changes[s.key], s.in(&next)); wanted != "" {
			return fmt.Errorf("%s must be %s, not %.60s", s.key, wanted, changes[s.key])
		}
		if on := findSetting(s.section + ".enabled"); on != nil && changes[on.key] == "" {
			on.in(&next).SetBool(true)
		}
	}
	for _, s := range changed {
		if err := s.validate(&next); err != nil {
			return err
		}
	}
	*c = next
	return nil
}

// setting is one key of a profile.
type setting struct {
	key, section string
	field        []int // its path in a Camera
	config       []int // and that of the Config which checks it; nil for zoom_speed
}

func (s *setting) in(c *Camera) reflect.Value { return reflect.ValueOf(c).Elem().FieldByIndex(s.field) }

// validate returns the first fault of the setting's section.
func (s *setting) validate(c *Camera) error {
	if s.config == nil {
		if s.in(c).Float() < 0 {
			return Issue{InvalidConfig, s.key, "must be 0 or more"}
		}
		return nil
	}
	issues := reflect.ValueOf(c).Elem().FieldByIndex(s.config).Interface().(Config).Validate()
	if len(issues) == 0 {
		return nil
	}
	return Issue{InvalidConfig, s.section + "." + issues[0].Field, issues[0].Problem}
}

var settings = sync.OnceValue(func() (list []setting) {
	for _, top := range tunable(reflect.TypeFor[Camera](), nil) {
		section, config := snakeCase(top.Name), top.Index
		if top.Type.Kind() != reflect.Struct {
			list = append(list, setting{key: section, field: top.Index})
			continue
		}
		if inner, isPart := top.Type.FieldByName("Config"); isPart {
			config = slices.Concat(top.Index, inner.Index)
		}
		for _, field := range tunable(top.Type, top.Index) {
			list = append(list, setting{section + "." + snakeCase(field.Name), section, field.Index, config})
		}
	}
	return list
})

// tunable lists a struct's settings, with those of its Config in place of that. Each Index starts with path.
func tunable(t reflect.Type, path []int) (list []reflect.StructField) {
	for i := range t.NumField() {
		field := t.Field(i)
		field.Index = slices.Concat(path, field.Index)
		switch {
		case !field.IsExported() || field.Tag.Get("tune") == "-":
		case field.Anonymous || field.Name == "Config":
			list = append(list, tunable(field.Type, field.Index)...)
		default:
			list = append(list, field)
		}
	}
	return list
}

// snakeCase turns MaxFOV into max_fov.
func snakeCase(name string) string {
	var key []rune
	for i, letter := range name {
		if i > 0 && unicode.IsUpper(letter) && (unicode.IsLower(rune(name[i-1])) || i+1 < len(name) && unicode.IsLower(rune(name[i+1]))) {
			key = append(key, '_')
		}
		key = append(key, unicode.ToLower(letter))
	}
	return string(key)
}

func findSetting(key string) *setting {
	list := settings()
	if i := slices.IndexFunc(list, func(s setting) bool { return s.key == key }); i >= 0 {
		return &list[i]
	}
	return nil
}

// unknownSetting lists the keys of the section that was meant, or else the sections.
func unknownSetting(key string) error {
	section, _, _ := strings.Cut(key, ".")
	var keys, sections []string
	for _, s := range settings() {
		first, _, _ := strings.Cut(s.key, ".")
		sections = append(sections, first)
		if first == section {
			keys = append(keys, s.key)
		}
	}
	if keys == nil {
		return fmt.Errorf("unknown setting %.60q (keys start with: %s)", key, strings.Join(slices.Compact(sections), ", "))
	}
	return fmt.Errorf("unknown setting %.60q (known: %s)", key, strings.Join(keys, ", "))
}

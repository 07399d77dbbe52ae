package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/quell-go/quell/assets"
	files "github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
)

// changesOf returns the settings that make a plain camera into a profile's.
func changesOf(nameOrPath string) (map[string]json.RawMessage, error) {
	camera, err := profile.Load(nameOrPath)
	if err != nil {
		return nil, err
	}
	plain := qcam.NewCamera()
	usual, settings, changes := plain.Settings(), camera.Settings(), map[string]json.RawMessage{}
	for key, value := range settings {
		if value == usual[key] {
			continue
		}
		changes[key] = json.RawMessage(value)
		if section, _, _ := strings.Cut(key, "."); settings[section+".enabled"] == "false" { // or its key would switch it on
			changes[section+".enabled"] = json.RawMessage("false")
		}
	}
	return changes, nil
}

func printProfile(out io.Writer, nameOrPath string) error {
	changes, err := changesOf(nameOrPath)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(changes)
}

// builtinProfiles returns the built-in profiles, as the module reads them.
func builtinProfiles() (string, error) {
	var all []string
	for _, name := range assets.ProfileNames() {
		changes, err := changesOf(name)
		if err != nil {
			return "", err
		}
		for _, key := range slices.Sorted(maps.Keys(changes)) {
			name += "\n" + key + "\t" + string(changes[key])
		}
		all = append(all, name)
	}
	return strings.Join(all, "\n\n"), nil
}

// profileTypes returns profiles.d.ts, with each setting's type and its line from the manual.
func profileTypes() string {
	lines := []string{
		"export type ProfileName = '" + strings.Join(assets.ProfileNames(), "' | '") + "';",
		"/** Lengths are in metres, angles in degrees and times in seconds. */",
		"export interface Settings {",
	}
	plain := qcam.NewCamera()
	settings := plain.Settings()
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if meaning := files.Meaning(key); meaning != "" {
			lines = append(lines, "  /** "+meaning+". */")
		}
		lines = append(lines, fmt.Sprintf("  '%s': %s;", key, typeOf(settings[key])))
	}
	return strings.Join(append(lines, "}\n"), "\n")
}

func typeOf(value string) string {
	switch value[0] {
	case '"':
		return "string"
	case '[':
		return "readonly number[]"
	case 't', 'f':
		return "boolean"
	}
	return "number"
}

// Package settings reads and edits the player's own settings file.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/options"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/internal/files/textfile"
)

// MaxFileBytes is the size of the largest settings file.
const MaxFileBytes = 1 << 20

const maxBindings = 256

// File is the keys of a settings file. Those that the preferences hold in another form have fields of their own.
type File struct {
	input.Preferences
	AutoTurn, DistanceScale, VerticalSensitivity float64
	FlickSwitches                                bool
	Bindings                                     decode.Raw
}

// Settings is a file as read.
type Settings struct {
	input.Preferences
	Warnings []string // of actions that this program does not have, which are passed over
}

// Path returns where the settings are looked for, or "" if the user has no config folder.
func Path() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "quell", "settings.toml")
}

// Read returns the settings in a file, or nil if there is no such file.
func Read(path string) (*Settings, error) {
	data, err := textfile.Read(path, MaxFileBytes)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads settings. What they leave out keeps its default.
func Parse(name string, data []byte) (*Settings, error) {
	file := File{Preferences: input.DefaultPreferences(), AutoTurn: 1, DistanceScale: 1, VerticalSensitivity: 1, FlickSwitches: true}
	source, err := decode.TOML(name, data, &file)
	if err != nil {
		return nil, err
	}
	file.AutoTurnCut, file.IgnoreFlicks = 1-file.AutoTurn, !file.FlickSwitches
	file.ExtraDistance, file.ExtraVerticalLook = file.DistanceScale-1, file.VerticalSensitivity-1
	if err := CheckResolution(file.Resolution); err != nil {
		return nil, source.Errorf("resolution", "%w", err)
	}
	for _, setting := range options.All {
		if err := setting.Check(&file.Preferences); err != nil {
			return nil, source.Errorf(setting.Key, "%w", err)
		}
	}
	table, ok := file.Bindings.Tree.(map[string]any)
	if !ok && file.Bindings.Tree != nil {
		return nil, source.Errorf("bindings", `bindings must be a table, such as [bindings] and then jump = ["space"]`)
	}
	var warnings []string
	chosen := map[input.Action][]input.Button{}
	if len(table) > maxBindings {
		return nil, source.Errorf("bindings", "there are %d bindings; the limit is %d", len(table), maxBindings)
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		path, action := decode.Join("bindings", key), slices.Index(input.ActionNames(), key)
		if action < 0 {
			warnings = append(warnings, source.Errorf(path, "%w", textfile.Unknown("action", key, input.ActionNames())).Error())
			continue
		}
		if chosen[input.Action(action)], err = buttons(source, path, table[key]); err != nil {
			return nil, err
		}
	}
	rebind(&file.Preferences, chosen)
	return &Settings{file.Preferences, warnings}, nil
}

// Check refuses settings that a file may not hold.
func Check(p *input.Preferences) error {
	for _, setting := range options.All {
		if err := setting.Check(p); err != nil {
			return err
		}
	}
	return nil
}

// CheckResolution refuses a share of the window's pixels that cannot be drawn.
func CheckResolution(share float64) error {
	if !(share >= 0 && share <= 1) {
		return fmt.Errorf("resolution must be above 0 and at most 1, or 0 to follow the frame rate, not %g", share)
	}
	return nil
}

func buttons(source *decode.Source, path string, tree any) (list []input.Button, err error) {
	var names []string
	if err := source.Fill(path, tree, &names); err != nil {
		return nil, err
	}
	for _, name := range names {
		button, err := script.ParseButton(name)
		if err != nil {
			return nil, source.Errorf(path, "%s: %w", path, err)
		}
		list = append(list, button)
	}
	return list, nil
}

// rebind gives actions their chosen buttons, and takes those from the actions
// that were not named. Naming only keys keeps an action's gamepad button, and
// the other way round; an empty list keeps nothing.
func rebind(p *input.Preferences, chosen map[input.Action][]input.Button) {
	taken := slices.Concat(slices.Collect(maps.Values(chosen))...)
	for index := range input.ActionNames() {
		action := input.Action(index)
		own, named := chosen[action]
		flying := action >= input.FlyUp && action <= input.FlyLatch // the free camera shares its buttons
		var bound input.Buttons
		for _, button := range p.Bound(action).List() {
			replaced := named && (len(own) == 0 || slices.ContainsFunc(own, func(b input.Button) bool { return b.OnGamepad() == button.OnGamepad() }))
			bound.Set(button, !replaced && (flying || !slices.Contains(taken, button)))
		}
		for _, button := range own {
			bound.Set(button, true)
		}
		p.Bind(action, bound)
	}
}

// Template returns a settings file that holds every default.
func Template() string {
	var text strings.Builder
	p := input.DefaultPreferences()
	fmt.Fprintf(&text, "# Quell reads this from %q\nversion = %d\n\n", Path(), decode.Version)
	for _, setting := range options.All {
		fmt.Fprintf(&text, "%s = %s\n", setting.Key, setting.Text(&p))
	}
	text.WriteString("\n[bindings]\n")
	for action, name := range input.ActionNames() {
		var quoted []string
		for _, button := range p.Bound(input.Action(action)).List() {
			quoted = append(quoted, strconv.Quote(button.String()))
		}
		fmt.Fprintf(&text, "%s = [%s]\n", name, strings.Join(quoted, ", "))
	}
	return text.String()
}

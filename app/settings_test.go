//go:build !js

package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestChangedSettingsAreKept(t *testing.T) {
	const typed = "# Mine\n\nextra_fov=3   # wide\n\n[bindings]\nglide = ['g'] # another game's\n"
	const kept = "# Mine\n\nauto_turn = 0.3\nextra_fov=12   # wide\n\n[bindings]\nglide = ['g'] # another game's\n"
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for name, c := range map[string]struct {
		before, meanwhile, after, note string
		mode                           os.FileMode
	}{
		"no file":          {after: "version = 1\nextra_fov = 12\nauto_turn = 0.3\n"},
		"comments":         {before: typed, after: kept, mode: 0o600},
		"from Windows":     {before: windows(typed), after: windows(kept), mode: 0o600},
		"edited meanwhile": {before: typed, meanwhile: typed + "jump = ['j']\n", after: kept + "jump = ['j']\n", mode: 0o600},
		"read-only":        {before: typed, after: typed, mode: 0o400, note: "read-only"},
		"broken":           {before: "extra_fov = 999", after: "extra_fov = 999", mode: 0o600, note: "mistake"},
		"broken meanwhile": {before: typed, meanwhile: "[", after: "[", mode: 0o600, note: "mistake"},
	} {
		path := filepath.Join(t.TempDir(), "settings.toml")
		write := func(text string) {
			if text == "" {
				return
			}
			if err := os.WriteFile(path, []byte(text), c.mode); err != nil {
				t.Fatal(err)
			}
		}
		write(c.before)
		k, _ := newKeeper(path)
		write(c.meanwhile)
		changed := *k.current
		changed.ExtraFOV, changed.AutoTurnCut = 12, 0.7
		for range 3 {
			k.observe(&changed, 0.2)
		}
		if got, _ := os.ReadFile(path); string(got) != c.after || !strings.Contains(k.note, c.note) || (k.note == "") != (c.note == "") {
			t.Errorf("%s: the file is %q, and the page says %q", name, got, k.note)
		}
	}
}

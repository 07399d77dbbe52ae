package app

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/internal/state/save"
)

// settingsKey names the settings in a browser's storage.
const settingsKey = "quell/settings.toml"

// keeper reads the player's settings, and writes back what changes. A replay has none.
type keeper struct {
	path    string
	current *input.Preferences // replaced when it changes, since earlier ticks point to it
	kept    *input.Preferences // as last read or written
	wait    float64            // seconds until a change is written, or 0 if none waits
	note    string             // for the options page: why nothing can be kept
}

// newKeeper reads the settings, by default the user's own. It reports a broken file, and goes on with the defaults.
func newKeeper(named string) (k *keeper, faults []string) {
	defaults := input.DefaultPreferences()
	k = &keeper{path: cmp.Or(named, settings.Path()), kept: &defaults}
	if inBrowser {
		k.path, named = settingsKey, ""
	}
	data, err := save.Fetch(k.path, settings.MaxFileBytes)
	var read *settings.Settings
	if err == nil {
		read, err = settings.Parse(k.path, data)
	}
	switch {
	case err == nil:
		k.kept, faults = &read.Preferences, read.Warnings
	case named != "" || k.path != "" && !errors.Is(err, fs.ErrNotExist):
		faults = []string{err.Error() + ". The default settings are in force."}
	}
	k.current = k.kept
	_, _, err = k.edited()
	k.explain(err)
	return k, faults
}

// observe takes the settings that a tick has left, and writes them once a slider has come to rest.
func (k *keeper) observe(now *input.Preferences, dt float64) {
	const rest = 0.3 // seconds
	switch {
	case *now != *k.current && settings.Check(now) == nil: // the next tick undoes a bad value
		changed := *now
		k.current, k.wait = &changed, rest
	case k.wait > dt:
		k.wait -= dt
	default:
		k.flush()
	}
}

// flush writes a change that waits. After a failure, the next change tries again.
func (k *keeper) flush() {
	if k.wait == 0 || *k.current == *k.kept {
		return
	}
	k.wait = 0
	old, data, err := k.edited()
	if err == nil && !bytes.Equal(data, old) {
		err = save.Store(k.path, func(out io.Writer) error {
			_, err := out.Write(data)
			return err
		})
	}
	if k.explain(err); err == nil {
		k.kept = k.current
	} else {
		fmt.Fprintln(os.Stderr, "warning: the settings were not kept:", err)
	}
}

// edited returns the file as it is now, and with the changes that have not been kept.
func (k *keeper) edited() (old, data []byte, err error) {
	if !inBrowser {
		if err := settings.CheckReplaceable(k.path); err != nil {
			return nil, nil, err
		}
	}
	old, err = save.Fetch(k.path, settings.MaxFileBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	data, err = settings.Edit(old, k.kept, k.current)
	return old, data, err
}

func (k *keeper) explain(err error) {
	switch {
	case err == nil:
		k.note = ""
	case errors.Is(err, settings.ErrBroken) || errors.Is(err, settings.ErrReadOnly):
		k.note = "Changes are not kept: " + err.Error() + "."
	case inBrowser:
		k.note = "Changes are not kept: the browser's storage refused them."
	default:
		k.note = "Changes are not kept: the settings file cannot be written."
	}
}

package profile

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/textfile"
)

// Library is the profiles that a player cycles through. It outlasts worlds and
// cameras, so that tuning survives a respawn or a change of scene.
type Library struct {
	List    []*Profile
	current int
	extras  []*Profile // that scenes and zones choose, and the player does not
}

// UnknownError is a name that is neither a built-in profile nor a file.
type UnknownError struct{ error }

// NewLibrary loads the built-in profiles and selects one by name, or adds and
// selects a file. "" selects the default.
func NewLibrary(choice string) (*Library, error) {
	names := assets.ProfileNames()
	l := &Library{current: max(slices.Index(names, choice), 0)}
	for _, name := range slices.Concat(names, assets.SceneProfileNames()) {
		path := "profiles/" + name + ".toml"
		data, err := fs.ReadFile(assets.Files(), path)
		if err != nil {
			return nil, err
		}
		p, err := Parse(path, data)
		if err != nil {
			return nil, err
		}
		p.Name, l.List = name, append(l.List, p)
	}
	l.List, l.extras = slices.Clip(l.List[:len(names)]), l.List[len(names):]
	if choice == "" || slices.Contains(names, choice) {
		return l, nil
	}
	if _, err := os.Stat(choice); err != nil && !strings.ContainsAny(choice, `./\`) {
		return nil, UnknownError{fmt.Errorf("%w; or name a .toml file", textfile.Unknown("profile", choice, names))}
	}
	p, err := Read(choice)
	if err != nil {
		return nil, err
	}
	if l.Find(p.Name) != nil {
		p.Name = choice
	}
	l.current, l.List = len(l.List), append(l.List, p)
	return l, nil
}

type installed struct{ library *Library }

var resource = components.NewResource("Profiles", installed{})

// Install makes the library a world's.
func (l *Library) Install(w donburi.World) { resource.Of(w).library = l }

// Of returns a world's library: the built-in profiles, if none was installed.
func Of(w donburi.World) *Library {
	slot := resource.Of(w)
	if slot.library == nil {
		slot.library, _ = NewLibrary("") // tests see to it that the embedded files read
	}
	return slot.library
}

// Current returns the profile that the player has chosen.
func (l *Library) Current() *Profile { return l.List[l.current] }

// Next chooses the next profile, and returns it.
func (l *Library) Next() *Profile {
	l.current = (l.current + 1) % len(l.List)
	return l.Current()
}

// Choose selects a profile by name.
func (l *Library) Choose(name string) error {
	var names []string
	for i, p := range l.List {
		if names = append(names, p.Name); p.Name == name {
			l.current = i
			return nil
		}
	}
	return textfile.Unknown("profile", name, names)
}

// Find returns the profile with a name, or nil.
func (l *Library) Find(name string) *Profile {
	for _, list := range [2][]*Profile{l.List, l.extras} {
		if i := slices.IndexFunc(list, func(p *Profile) bool { return p.Name == name }); i >= 0 {
			return list[i]
		}
	}
	return nil
}

// Offer makes a level's own profile one that can be found, in place of any of its name.
func (l *Library) Offer(p Profile) {
	if old := l.Find(p.Name); old != nil {
		*old = p
	} else {
		l.extras = append(l.extras, &p)
	}
}

// ForStage returns the profile that a new camera gets: the scene's own, if it
// has one and the player's does not frame a group itself.
func (l *Library) ForStage(stage *components.StageData) *Profile {
	if own := l.Find(stage.Profile); own != nil && !l.Current().Framing.Enabled {
		return own
	}
	return l.Current()
}

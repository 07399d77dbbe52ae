package tuning

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/textfile"
)

// Library is the profiles that a player cycles through. It outlasts worlds and
// cameras, so that tuning survives a respawn or a change of scene.
type Library struct {
	List     []*profile.Profile
	Numbered bool // the number keys choose from List
	current  int
	extras   []*profile.Profile // that scenes and zones choose, and the player does not
}

// NewLibrary loads the built-in profiles and selects one by name, or adds and
// selects a file. "" selects the default.
func NewLibrary(choice string) (*Library, error) {
	names := assets.ProfileNames()
	l := &Library{current: max(slices.Index(names, choice), 0)}
	for _, name := range slices.Concat(names, assets.SceneProfileNames()) {
		p, err := profile.Builtin(name, ownSections()...)
		if err != nil {
			return nil, err
		}
		l.List = append(l.List, p)
	}
	l.List, l.extras = slices.Clip(l.List[:len(names)]), l.List[len(names):]
	if choice == "" || slices.Contains(names, choice) {
		return l, nil
	}
	p, err := profile.Open(choice, ownSections()...)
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
func (l *Library) Current() *profile.Profile { return l.List[l.current] }

// Next chooses the next profile, and returns it.
func (l *Library) Next() *profile.Profile {
	l.current = (l.current + 1) % len(l.List)
	return l.Current()
}

// Choose selects a profile by name.
func (l *Library) Choose(name string) error {
	var names []string
	for i, p := range l.List {
		names = append(names, p.Name)
		if p.Name == name {
			l.current = i
			return nil
		}
	}
	return textfile.Unknown("profile", name, names)
}

// Find returns the profile with a name, or nil.
func (l *Library) Find(name string) *profile.Profile {
	for _, list := range [2][]*profile.Profile{l.List, l.extras} {
		if i := slices.IndexFunc(list, func(p *profile.Profile) bool { return p.Name == name }); i >= 0 {
			return list[i]
		}
	}
	return nil
}

// Offer makes a level's own profile one that can be found, in place of any of its name.
func (l *Library) Offer(p profile.Profile) {
	if old := l.Find(p.Name); old != nil {
		*old = p
	} else {
		l.extras = append(l.extras, &p)
	}
}

// ForStage returns the profile that a new camera gets: the scene's own, if it
// has one and the player's does not frame a group itself.
func (l *Library) ForStage(stage *components.StageData) *profile.Profile {
	if own := l.Find(stage.Profile); own != nil && !l.Current().Framing.Enabled {
		return own
	}
	return l.Current()
}

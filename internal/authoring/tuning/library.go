package tuning

import (
	"cmp"
	"io/fs"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/textfile"
)

// Library is the profiles that a player cycles through. It outlasts worlds and
// cameras, so that tuning survives a respawn or a change of scene.
type Library struct {
	List     []*profile.Profile
	Numbered bool                // the number keys choose from List
	Edits    map[Setting]Edit    // that the inspector has made, and can take back
	chosen   [input.MaxSeats]int // of List, by seat
	extras   []*profile.Profile  // that scenes and zones choose, and the player does not
}

// ownPlace is where a user's file goes in the list, so that it has the key 8 however many are built in.
const ownPlace = 7

// NewLibrary loads the built-in profiles and selects one by name, or adds and
// selects a file, from files or else from disk. "" selects the default, and files may be nil.
func NewLibrary(choice string, files fs.FS) (*Library, error) {
	names := assets.ProfileNames()
	l := &Library{Edits: map[Setting]Edit{}}
	for _, name := range slices.Concat(names, assets.SceneProfileNames()) {
		p, err := profile.Builtin(name, ownSections()...)
		if err != nil {
			return nil, err
		}
		l.List = append(l.List, p)
	}
	l.List, l.extras = slices.Clip(l.List[:len(names)]), l.List[len(names):]
	p, err := profile.OpenIn(files, cmp.Or(choice, names[0]), ownSections()...)
	if err != nil {
		return nil, err
	}
	if p.IsBuiltin {
		return l, l.Choose(p.Name)
	}
	if namesake := l.Find(p.Name); profile.IsReserved(p.Name) || p.Name == "versus" {
		p.Name = choice
	} else if namesake != nil {
		namesake.Name = "quell_" + p.Name
	}
	l.List = slices.Insert(l.List, ownPlace, p)
	return l, l.Choose(p.Name)
}

type installed struct{ library *Library }

var resource = components.NewResource("Profiles", installed{})

// Install makes the library a world's.
func (l *Library) Install(w donburi.World) { resource.Of(w).library = l }

// Of returns a world's library: the built-in profiles, if none was installed.
func Of(w donburi.World) *Library {
	slot := resource.Of(w)
	if slot.library == nil {
		slot.library, _ = NewLibrary("", nil) // tests see to it that the embedded files read
	}
	return slot.library
}

// Current returns the profile that the first seat has chosen.
func (l *Library) Current() *profile.Profile { return l.ChosenIn(0) }

// ChosenIn returns the profile that a seat has chosen.
func (l *Library) ChosenIn(seat int) *profile.Profile { return l.List[l.chosen[seat]] }

// ChooseIn selects a profile for one seat, if the player may choose one of that name.
func (l *Library) ChooseIn(seat int, name string) {
	if index := slices.Index(l.List, l.Find(name)); index >= 0 {
		l.chosen[seat] = index
	}
}

// Choose selects a profile by name, for every seat.
func (l *Library) Choose(name string) error {
	var names []string
	for i, p := range l.List {
		names = append(names, p.Name)
		if p.Name == name {
			for seat := range l.chosen {
				l.chosen[seat] = i
			}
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

// ForScene returns the profile that a new camera gets: the scene's own, if it
// has one and the player's does not frame a group itself.
func (l *Library) ForScene(scene *components.StageData, seat int) *profile.Profile {
	if own := l.Find(scene.Profile); own != nil && !l.ChosenIn(seat).Framing.Enabled {
		return own
	}
	return l.ChosenIn(seat)
}

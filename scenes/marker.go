package scenes

import (
	"errors"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

// Marker says what a level's [[marker]]s of one name become. [NewMarker] makes one.
type Marker struct {
	name string
	read func(source *decode.Source, path string, keys map[string]any) (spawner, error)
}

type spawner func(w donburi.World, at qcam.Pose) donburi.Entity

// NewMarker reads the other keys of each marker with a name into a copy of
// defaults, which is a struct whose field MaxSpeed is the key max_speed. If it
// has a method Validate() error, that is called too. A fault is reported with its
// line when the level is loaded. The entity that spawn returns gets the name.
func NewMarker[T any](name string, defaults T, spawn func(w donburi.World, at qcam.Pose, keys T) donburi.Entity) Marker {
	return Marker{name, func(source *decode.Source, path string, table map[string]any) (spawner, error) {
		keys := defaults
		if err := source.Fill(path, table, &keys); err != nil {
			return nil, err
		}
		if checked, ok := any(&keys).(interface{ Validate() error }); ok {
			if err := checked.Validate(); err != nil {
				return nil, source.Errorf(path, "%s: %w", path, err)
			}
		}
		return func(w donburi.World, at qcam.Pose) donburi.Entity { return spawn(w, at, keys) }, nil
	}}
}

// marker places a game's own thing. One that the game does not know is only a named place.
func (c *compiler) marker(m level.Marker) {
	if m.Name == "" {
		c.check("name", errors.New("must be given"))
		return
	}
	var p prefab
	var known []string
	for _, kind := range c.options.Markers {
		known = append(known, kind.name)
		if kind.name == m.Name && kind.read != nil {
			p.own, c.err = kind.read(c.source, c.path, m.Own())
		}
	}
	if p.own == nil && len(known) > 0 && len(m.Own()) > 0 {
		unread := c.source.Errorf(c.path, "its own keys are not read: %w", textfile.Unknown("marker", m.Name, known))
		c.scene.Notes = append(c.scene.Notes, unread.Error())
	}
	c.add(m.Place, p)
}

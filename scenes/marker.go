package scenes

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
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
	spawn, err := c.readMarker(c.source, c.path, m.Name, m.Own())
	c.err = err
	before := len(c.scene.prefabs)
	c.add(m.Place, prefab{own: spawn})
	for _, p := range c.scene.prefabs[before:] {
		c.noteMarker(p)
	}
}

// noteMarker lists a marker for the free camera to show, since what a game makes of it may move or go.
func (c *compiler) noteMarker(p prefab) {
	c.scene.shots.Markers = append(c.scene.shots.Markers, directing.Marker{Name: p.name, Pose: p.pose})
}

// readMarker returns how the game makes a marker, or nil if it does not know the name.
func (c *compiler) readMarker(source *decode.Source, path, name string, keys map[string]any) (spawner, error) {
	var known []string
	for _, kind := range c.options.Markers {
		if kind.name == name && kind.read != nil {
			return kind.read(source, path, keys)
		}
		known = append(known, kind.name)
	}
	if len(known) > 0 && len(keys) > 0 {
		unread := source.Errorf(path, "its own keys are not read: %w", textfile.Unknown("marker", name, known))
		c.scene.Notes = append(c.scene.Notes, unread.Error())
	}
	return nil, nil
}

// placeEmpties adds a model's spawn and markers, for a copy of it that stands at a pose.
func (c *compiler) placeEmpties(m *model.Model, at qcam.Pose, scale float64) {
	for _, empty := range m.Markers {
		empty.Pose.Position = empty.Pose.Position.Mul(scale)
		p := prefab{name: empty.Name, pose: at.Compose(empty.Pose)}
		if empty.FOV > 0 {
			c.addCamera(empty.Name, p.pose, empty.FOV, empty.OrthoHeight*scale)
		} else if empty.IsSpawn() {
			c.spawn = cmp.Or(c.spawn, &p.pose)
		} else if c.err == nil {
			c.noteMarker(p)
			kind := model.WithoutCopyNumber(empty.Name)
			if p.own, c.err = c.readMarker(&decode.Source{Name: m.Name}, empty.Name, kind, empty.Keys); p.own != nil {
				p.name = kind
			}
		}
		c.entities++
		if c.entities > maxEntities {
			c.check("file", fmt.Errorf("%s: a level holds at most %d things, with its models' empties", m.Name, maxEntities))
			return
		}
		c.scene.prefabs = append(c.scene.prefabs, p)
	}
}

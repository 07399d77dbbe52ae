package directing

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/pelletier/go-toml/v2"

	"github.com/quell-go/quell/internal/files/decode"
)

// Home says where a level's text is kept.
type Home uint8

// The homes of a level.
const (
	InProgram Home = iota // among a game's own scenes, which cannot be written
	OnDisk
	Unwritten // it is a bare model or a built-in scene, and Path is the name to give its file
)

// Origin is the level file to which a designer's additions go.
type Origin struct {
	Home  Home
	Path  string
	Text  []byte
	Scale float64 // metres in one of its units
}

// OriginOfModel returns a level file that plays a model as it is played now. spawn may be nil.
func OriginOfModel(path string, scale float64, spawn *mgl64.Vec3) Origin {
	o := Origin{Home: Unwritten, Path: strings.TrimSuffix(path, filepath.Ext(path)) + ".toml", Scale: 1}
	o.Text = fmt.Appendf(nil, "version = %d\n", decode.Version)
	if spawn != nil {
		o.Text = fmt.Appendf(o.Text, "spawn = %s\n", o.point(*spawn))
	}
	file, _ := toml.Marshal(map[string]string{"file": filepath.Base(path)}) // a string always can be
	o.Text = fmt.Appendf(o.Text, "\n[[mesh]]\n%s", file)
	if scale != 1 {
		o.Text = fmt.Appendf(o.Text, "scale = %v\n", scale)
	}
	return o
}

// point writes a point of the world in the file's units.
func (o *Origin) point(metres mgl64.Vec3) string {
	return fmt.Sprintf("[%.9g, %.9g, %.9g]", metres[0]/o.Scale, metres[1]/o.Scale, metres[2]/o.Scale)
}

package scenes

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"os"
	slashed "path"
	"path/filepath"
	"strings"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam/collide"
)

type meshKey struct {
	path  string
	scale float64
}

// meshPart is a part of a model, ready to place any number of times.
type meshPart struct {
	mark   model.Mark
	shape  collide.Shape
	colors []color.RGBA
}

// compileMesh makes a level of one model file.
func compileMesh(name, path string, options LoadOptions) (*Scene, error) {
	c := newCompiler(name, &decode.Source{Name: path}, options)
	var only level.Mesh
	only.SetDefaults()
	only.Scale = options.Scale
	c.placeMesh(only, path)
	return c.finish(options.Spawn)
}

func (c *compiler) mesh(m level.Mesh) {
	if m.File == "" {
		c.check("file", errors.New("must name an .obj, .glb or .gltf file"))
	}
	if c.positive("scale", m.Scale) {
		c.placeMesh(m, c.beside(m.File))
	}
}

// beside returns the path of a file that the level names, written with either kind of slash.
func (c *compiler) beside(name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if c.options.Files != nil {
		return slashed.Join(slashed.Dir(c.source.Name), name)
	}
	path := filepath.FromSlash(name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(c.source.Name), path)
	}
	if _, err := os.Stat(path); err != nil {
		if matches, _ := filepath.Glob(eitherSpace.Replace(path)); len(matches) > 0 {
			return matches[0]
		}
	}
	return path
}

// eitherSpace turns a path into a pattern. A level's no-break spaces are read
// as plain ones, but the name on disk may have them.
var eitherSpace = strings.NewReplacer(" ", "[ \u00a0]", "[", "[[]", "*", "[*]", "?", "[?]")

func (c *compiler) placeMesh(m level.Mesh, path string) {
	key := meshKey{path, m.Scale}
	if c.meshes[key] == nil {
		parts, err := c.readMesh(key)
		if !c.check("file", err) {
			return
		}
		c.meshes[key] = parts
	}
	var whole prefab
	for _, part := range c.meshes[key] {
		p := c.dress(m.Piece, part.shape, 0, part.mark)
		p.look.Grid = p.look.Grid && m.Move == nil
		if m.Color == "" {
			p.look.Colors = part.colors
		}
		whole.children = append(whole.children, p)
	}
	c.addPiece(m.Piece, whole)
}

func (c *compiler) readMesh(key meshKey) (parts []meshPart, err error) {
	const readShare = 0.5 // of the time; building trees is the rest
	read, err := model.ReadIn(c.options.Files, key.path, func(share float64) { c.options.Progress(share * readShare) })
	if err != nil {
		return nil, err
	}
	c.scene.Notes, c.scene.Files = append(c.scene.Notes, read.Notes...), append(c.scene.Files, read.Files...)
	c.scene.Missing = append(c.scene.Missing, read.Missing...)
	built, total := 0, read.Count()
	for _, part := range read.Parts {
		if len(part.Triangles) == 0 {
			continue
		}
		c.options.Progress(readShare + (1-readShare)*float64(built)/float64(total))
		for i := range part.Triangles {
			t := &part.Triangles[i]
			t[0], t[1], t[2] = t[0].Mul(key.scale), t[1].Mul(key.scale), t[2].Mul(key.scale)
			if part.Colors[i].A == 0 {
				part.Colors[i] = plainColor(t)
			}
		}
		mesh, err := collide.NewMesh(part.Triangles)
		if err != nil {
			return nil, textfile.WithSources(fmt.Errorf("%s: at a scale of %g, %w", key.path, key.scale, err), read.Files...)
		}
		parts, built = append(parts, meshPart{part.Mark, mesh.Shape(), part.Colors}), built+mesh.Len()
	}
	return parts, nil
}

var floorColor, wallColor = color.RGBA{168, 180, 160, 255}, paint("stone")

// plainColor tells floors from walls in a model with no materials.
func plainColor(t *collide.Triangle) color.RGBA {
	if normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])); math.Abs(normal[1]) > 0.7*normal.Len() {
		return floorColor
	}
	return wallColor
}

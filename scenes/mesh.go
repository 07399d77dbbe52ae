package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"os"
	slashed "path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/directing"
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

// levelModel is a model that has been read for a level.
type levelModel struct {
	*model.Model
	art   *art.Model // nil if flat colours draw it whole
	parts []meshPart
}

// meshPart is a part of a model, ready to place any number of times.
type meshPart struct {
	model.Marks
	index  int // in the model
	shape  collide.Shape
	colors []color.RGBA
}

// ObjectName returns what a model's file calls the object that a triangle of one of the scene's meshes
// came from. Triangles are numbered as by [collide.Mesh.Cull]. It is "" for no name, or any other mesh.
func (s *Scene) ObjectName(mesh *collide.Mesh, triangle int) string {
	return s.objects[mesh].Name(triangle)
}

// compileMesh makes a level of one model file.
func compileMesh(name, path string, options LoadOptions) (*Scene, error) {
	c := newCompiler(name, &decode.Source{Name: path}, options)
	var only level.Mesh
	only.SetDefaults()
	only.Scale = options.Scale
	c.placeMesh(only, path)
	c.scene.shots.Origin = directing.OriginOfModel(path, options.Scale, options.Spawn)
	if options.Files != nil {
		c.scene.shots.Origin.Home = directing.InProgram
	}
	return c.finish(options.Spawn)
}

func (c *compiler) mesh(m level.Mesh) {
	if m.File == "" {
		c.check("file", errors.New("must name an .obj, .glb, .gltf or .vrm file"))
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
		read, err := c.readMesh(key)
		if !c.check("file", err) {
			return
		}
		c.meshes[key] = read
	}
	var whole prefab
	read, before := c.meshes[key], len(c.scene.prefabs)
	for _, part := range read.parts {
		whole.children = append(whole.children, c.dressPart(m, read, part))
	}
	c.addPiece(m.Piece, whole)
	for i, after := before, len(c.scene.prefabs); i < after && c.err == nil; i++ {
		c.placeEmpties(read.Model, c.scene.prefabs[i].pose, m.Scale)
	}
}

func (c *compiler) dressPart(m level.Mesh, read *levelModel, part meshPart) prefab {
	if part.NotSolid {
		m.Solid = false
	}
	if !m.Solid && part.Mark != model.Unmarked { // so that the camera still meets it
		m.Camera = cmp.Or(m.Camera, "block")
	}
	p := c.dress(m.Piece, part.shape, 0, part.Mark)
	p.look.Grid = p.look.Grid && m.Move == nil
	switch {
	case part.Hidden:
		p.look = components.AppearanceData{}
	case m.Color != "":
	case read.art != nil:
		p.extras = []components.Value{components.With(components.ModelPart, components.ModelPartData{Model: read.art, Part: part.index})}
		fallthrough
	default:
		p.look.Colors = part.colors
	}
	return p
}

func (c *compiler) noteFiles(read *model.Model) {
	c.scene.Notes, c.scene.Files = append(c.scene.Notes, read.Notes...), append(c.scene.Files, read.Files...)
	c.scene.Missing = append(c.scene.Missing, read.Missing...)
}

func (c *compiler) readMesh(key meshKey) (*levelModel, error) {
	const readShare = 0.5 // of the time; building trees is the rest
	read, err := model.ReadIn(c.options.Files, key.path, func(share float64) { c.options.Progress(share * readShare) })
	if err != nil {
		return nil, err
	}
	c.noteFiles(read)
	made := &levelModel{Model: read}
	if slices.ContainsFunc(read.Draws, func(draw model.Draw) bool { return !draw.Plain() || draw.Normals != nil || draw.OneSided }) {
		made.art = (*art.Model)(read.Handle())
	}
	built, total := 0, read.Count()
	for index, part := range read.Parts {
		if len(part.Triangles) == 0 {
			continue
		}
		c.options.Progress(readShare + (1-readShare)*float64(built)/float64(total))
		for i := range part.Triangles {
			t := &part.Triangles[i]
			t[0], t[1], t[2] = t[0].Mul(key.scale), t[1].Mul(key.scale), t[2].Mul(key.scale)
			if draw := read.Draws[part.Sources[i].Draw]; part.Colors[i].A == 0 && draw.Colors != nil {
				part.Colors[i] = color.RGBA{255, 255, 255, 255}
			} else if part.Colors[i].A == 0 {
				part.Colors[i] = plainColor(t)
			}
		}
		mesh, err := collide.NewMesh(part.Triangles)
		if err != nil {
			return nil, textfile.WithSources(fmt.Errorf("%s: at a scale of %g, %w", key.path, key.scale, err), read.Files...)
		}
		made.parts, built = append(made.parts, meshPart{part.Marks, index, mesh.Shape(), part.Colors}), built+mesh.Len()
		c.scene.objects[mesh] = part.Objects
		read.Parts[index].Triangles = nil // the mesh has its own copy
	}
	return made, nil
}

var floorColor, wallColor = color.RGBA{168, 180, 160, 255}, paint("stone")

// plainColor tells floors from walls in a model with no materials.
func plainColor(t *collide.Triangle) color.RGBA {
	if normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])); math.Abs(normal[1]) > 0.7*normal.Len() {
		return floorColor
	}
	return wallColor
}

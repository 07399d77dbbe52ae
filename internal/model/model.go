// Package model reads meshes from OBJ and glTF files, as triangles in metres with Y up.
package model

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/textfile"
	"github.com/quell-go/quell/qcam/collide"
)

// The limits, far above what real levels need.
const (
	MaxTriangles  = 20_000_000 // after instancing
	MaxFileBytes  = 2 << 30
	MaxCoordinate = 1e8 // in the file's units, and in metres
	maxParts      = 50_000
)

// Model is a file's triangles, grouped by how the camera treats them.
type Model struct {
	Parts []Part
	Notes []string // what was passed over, for the user
	Files []string // the model's own, and the others that were read
}

// Part is every unmarked triangle, or one marked object, which fades as one.
type Part struct {
	Mark      Mark
	Triangles []collide.Triangle
	Colors    []color.RGBA // one a triangle; alpha 0 where the file gives none
}

// Progress is told what share of a load is done, from 0 to 1.
type Progress func(share float64)

// IsMesh reports whether a path has the extension of a format that [Read] knows.
func IsMesh(name string) bool {
	return readers[strings.ToLower(filepath.Ext(name))] != nil
}

var readers = map[string]func(*source) (*Model, error){".obj": readOBJ, ".glb": readGLTF, ".gltf": readGLTF}

// source is a model file, and the folder from which it may read others.
type source struct {
	name     string
	data     []byte
	folder   fs.FS // nil if it cannot be opened
	progress Progress
	opened   []string
}

// Read loads a mesh file. progress may be nil.
func Read(name string, progress Progress) (*Model, error) {
	read := readers[strings.ToLower(filepath.Ext(name))]
	if read == nil {
		return nil, fmt.Errorf("%s: a mesh must be an .obj, .glb or .gltf file", name)
	}
	data, err := textfile.Read(name, MaxFileBytes)
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	in := &source{name: name, data: data, progress: progress}
	// A Root also stops symbolic links from leading out of the folder.
	if root, err := os.OpenRoot(filepath.Dir(name)); err == nil {
		defer func() { _ = root.Close() }()
		in.folder = root.FS()
	}
	m, err := read(in)
	if err == nil {
		m.Files = append(in.opened, name)
	}
	return m, err
}

var errOutside = errors.New("lies outside the model's folder; only files in that folder or below are read")

// open opens a regular file that the model names, and returns its size.
func (s *source) open(name string) (io.ReadCloser, int64, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || s.folder == nil {
		return nil, 0, errOutside
	}
	info, err := fs.Stat(s.folder, name)
	if onPath := (*fs.PathError)(nil); errors.As(err, &onPath) {
		return nil, 0, fmt.Errorf("cannot be read from the model's folder: %w", onPath.Err)
	} else if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("is not a regular file")
	}
	s.opened = append(s.opened, filepath.Join(filepath.Dir(s.name), name))
	file, err := s.folder.Open(name)
	return file, info.Size(), err
}

// part returns where triangles with a mark go: a new part, unless they have none.
func (m *Model) part(mark Mark) (index int, err error) {
	if len(m.Parts) == 0 {
		m.Parts = []Part{{}}
	}
	if mark == Unmarked {
		return 0, nil
	}
	if len(m.Parts) > maxParts {
		return 0, fmt.Errorf("more than %d objects are marked for the camera", maxParts)
	}
	m.Parts = append(m.Parts, Part{Mark: mark})
	return len(m.Parts) - 1, nil
}

func (p *Part) add(triangle collide.Triangle, shade color.RGBA) {
	p.Triangles, p.Colors = append(p.Triangles, triangle), append(p.Colors, shade)
}

// Count returns the number of triangles.
func (m *Model) Count() (count int) {
	for _, part := range m.Parts {
		count += len(part.Triangles)
	}
	return count
}

// Bounds returns the corners of the box round every triangle.
func (m *Model) Bounds() (low, high mgl64.Vec3) {
	low, high = mgl64.Vec3{math.Inf(1), math.Inf(1), math.Inf(1)}, mgl64.Vec3{math.Inf(-1), math.Inf(-1), math.Inf(-1)}
	for _, part := range m.Parts {
		for i := range part.Triangles {
			for _, corner := range &part.Triangles[i] {
				for k, x := range corner {
					low[k], high[k] = min(low[k], x), max(high[k], x)
				}
			}
		}
	}
	return low, high
}

// ScaleHint returns advice if a level of this size, after scale, is unlikely to be in metres.
func ScaleHint(low, high mgl64.Vec3, scale float64) (hint string, ok bool) {
	size := high.Sub(low)
	across := max(size[0], size[1], size[2])
	advice := ""
	switch {
	case across > 30_000:
		advice = fmt.Sprintf("for millimetres, try -scale %.6g", scale*0.001)
	case across > 600:
		advice = fmt.Sprintf("try -scale %.6g for centimetres, or %.6g for inches", scale*0.01, scale*0.0254)
	case across < 3:
		advice = fmt.Sprintf("try -scale %.6g or %.6g", scale*10, scale*100)
	}
	return fmt.Sprintf("it is %.4g m across, and the player is 1.8 m tall; if it is not in metres, %s", across, advice), advice != ""
}

func inRange(point mgl64.Vec3) bool {
	return math.Abs(point[0]) <= MaxCoordinate && math.Abs(point[1]) <= MaxCoordinate && math.Abs(point[2]) <= MaxCoordinate
}

// fromLinear turns a material's linear colour into sRGB.
func fromLinear(r, g, b float64) color.RGBA {
	channel := func(x float64) uint8 {
		if !(x > 0.0031308) {
			return uint8(max(0, math.Round(255*12.92*x)))
		}
		return uint8(math.Round(255 * (1.055*math.Pow(min(x, 1), 1/2.4) - 0.055)))
	}
	return color.RGBA{channel(r), channel(g), channel(b), 255}
}

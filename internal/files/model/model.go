// Package model reads OBJ and glTF files, in metres with Y up, and poses what it has read.
package model

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// The limits, far above what real levels need.
const (
	MaxTriangles  = 20_000_000 // after instancing
	MaxFileBytes  = 2 << 30
	MaxCoordinate = 1e8 // in the file's units, and in metres
	maxParts      = 50_000
)

// Model is a file's indexed meshes with their nodes, materials and clips, and
// the loose triangles of its rest pose, from which colliders are made. Nothing
// changes it once it is read, so any number of entities share one.
type Model struct {
	Name  string // the path that it was read from
	Nodes []Node // parents first
	Draws []Draw
	Clips []Clip

	Backward bool // it faces −Z, as VRM did before 1.0, where glTF faces +Z

	low, high mgl64.Vec3 // of the parts as read
	rig       func() *Rig

	Parts   []Part
	Markers []Marker

	Notes   []string // what may be a mistake, for the user
	Report  []string // all else that was found or passed over
	Files   []string // the model's own, and the others that were read
	Missing []string // files that it names and does without
}

// Node is a joint or an object, at rest.
type Node struct {
	Name    string
	Parent  int // −1 for none
	Local   Transform
	Matrix  *mgl64.Mat4 // in place of Local, for a node that no clip moves
	Weights []float64   // of its mesh's morph targets
}

// Transform is a node's place in its parent.
type Transform struct {
	Translation, Scale mgl64.Vec3
	Rotation           mgl64.Quat
}

// Draw is one primitive on one node.
type Draw struct {
	*Primitive
	Node     int         // −1 for none
	Instance *mgl64.Mat4 // within the node; may be nil
	Skin     *Skin       // may be nil

	RestNormals [][3]float32 // before ToNormal
	ToNormal    mgl32.Mat3   // turns those into the model's frame
	Mirrored    bool         // its triangles in a Part have their last two corners swapped
	OneSided    bool         // the backs of those are not drawn
}

// Primitive is triangles of one material. A list of attributes is nil, or has one for each position.
type Primitive struct {
	Material  *Material
	Indices   []uint32
	Positions []mgl64.Vec3
	Normals   [][3]float32 // nil for flat faces
	UVs       [][2]float32 // of the material's texture, after any transform
	Colors    []color.RGBA // sRGB
	Joints    [][4]uint16
	Weights   [][4]float32 // which add up to 1
	Targets   []Target
}

// Plain reports whether one flat colour for each triangle draws the primitive whole, apart from its normals.
func (p *Primitive) Plain() bool {
	m := p.Material
	return p.Colors == nil && m.Texture == nil && m.Alpha == Opaque && !m.Unlit && m.Emissive == [3]float32{}
}

// Target is a morph target's offsets. Either list may be nil.
type Target struct{ Positions, Normals [][3]float32 }

// Skin ties a mesh to joints.
type Skin struct {
	Joints       []int // nodes; −1 for one that is not in the scene
	InverseBinds []mgl64.Mat4
}

// Part is every unmarked triangle, or one marked object, which fades as one.
type Part struct {
	Marks
	Triangles []collide.Triangle
	Colors    []color.RGBA // one a triangle; alpha 0 where the file gives none
	Sources   []Source     // one a triangle
	Objects   Objects
}

// Source is where a part's triangle came from.
type Source struct{ Draw, Triangle int32 }

// Marker is an empty or a camera.
type Marker struct {
	Name string
	Pose qcam.Pose
	Keys map[string]any // its custom properties
	FOV  float64        // vertical degrees, of a camera; otherwise 0

	OrthoHeight float64 // that an orthographic camera spans upright; otherwise 0
}

// part returns where triangles with some marks go: a new part, unless they have none.
func (m *Model) part(marks Marks) (index int, err error) {
	if len(m.Parts) == 0 {
		m.Parts = []Part{{}}
	}
	if marks == (Marks{}) {
		return 0, nil
	}
	if len(m.Parts) > maxParts {
		return 0, fmt.Errorf("more than %d objects are marked", maxParts)
	}
	m.Parts = append(m.Parts, Part{Marks: marks})
	return len(m.Parts) - 1, nil
}

func (p *Part) add(triangle collide.Triangle, shade color.RGBA, source Source) {
	p.Triangles, p.Colors, p.Sources = append(p.Triangles, triangle), append(p.Colors, shade), append(p.Sources, source)
}

// Count returns the number of triangles.
func (m *Model) Count() (count int) {
	for _, part := range m.Parts {
		count += len(part.Triangles)
	}
	return count
}

// Bounds returns the corners of the box round every triangle.
func (m *Model) Bounds() (low, high mgl64.Vec3) { return m.low, m.high }

func (m *Model) measure() (low, high mgl64.Vec3) {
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

func inRange(point mgl64.Vec3) bool {
	return math.Abs(point[0]) <= MaxCoordinate && math.Abs(point[1]) <= MaxCoordinate && math.Abs(point[2]) <= MaxCoordinate
}

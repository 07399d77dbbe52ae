package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Layer is a moment of a clip, and its share of a pose. A nil Clip is the rest pose.
type Layer struct {
	Clip         *Clip
	Time, Weight float64
}

// Pose is a model's vertices at one moment, in its own frame. Setting it again allocates nothing.
type Pose struct {
	Draws     []Posed // as in the model
	Low, High mgl64.Vec3
	InPlace   bool    // set it to take out travel that is baked into a clip
	Squash    float64 // share of its height that the next Set takes away

	model       *Model
	nodes, next []nodeState
	matrices    []mgl64.Mat4
	palette     []affine // of the skin being posed
	paletteOf   *Skin
	handedness  float64 // of the palette
}

// Posed is the vertices of one draw. Its normals are not of unit length.
type Posed struct {
	Positions  []mgl64.Vec3
	Normals    [][3]float32
	Handedness float64 // 1, or −1 where it is mirrored; 0 where only some of its joints are
}

type nodeState struct {
	Transform
	weights []float64
}

// NewPose returns room for a model's poses. Call Set before reading it.
func NewPose(m *Model) *Pose {
	p := &Pose{model: m, matrices: make([]mgl64.Mat4, len(m.Nodes))}
	for _, node := range m.Nodes {
		p.nodes = append(p.nodes, nodeState{weights: slices.Clone(node.Weights)})
		p.next = append(p.next, nodeState{weights: slices.Clone(node.Weights)})
	}
	return p
}

// Set poses the model as a mix of layers, or at rest with none.
func (p *Pose) Set(layers ...Layer) {
	p.placeNodes(layers)
	if p.Draws == nil {
		p.Draws = make([]Posed, len(p.model.Draws))
	}
	p.Low, p.High = emptyBox()
	for i := range p.Draws {
		p.Deform(&p.model.Draws[i], &p.Draws[i])
		p.enclose(p.Draws[i].Positions)
	}
}

func (p *Pose) enclose(points []mgl64.Vec3) {
	for k := range 3 {
		low, high := p.Low[k], p.High[k]
		for i := range points {
			if x := points[i][k]; x < low {
				low = x
			}
			if x := points[i][k]; x > high {
				high = x
			}
		}
		p.Low[k], p.High[k] = low, high
	}
}

// Bounds returns the box round the posed triangles. Low and High take in unused vertices too.
func (p *Pose) Bounds() (low, high mgl64.Vec3) {
	low, high = p.High, p.Low
	for i, draw := range p.model.Draws {
		if draw.Skin == nil && collapsed(p.matrixOf(&draw)) {
			continue
		}
		for _, index := range draw.Indices {
			for k, x := range p.Draws[i].Positions[index] {
				low[k], high[k] = min(low[k], x), max(high[k], x)
			}
		}
	}
	return low, high
}

func (p *Pose) placeNodes(layers []Layer) {
	p.sample(p.nodes, Layer{})
	total, travel := 0.0, mgl64.Vec3{}
	if p.InPlace {
		travel = p.model.Travel(layers)
	}
	for _, layer := range layers {
		if !(layer.Weight > 0) {
			continue
		}
		total += layer.Weight
		p.sample(p.next, layer)
		for i := range p.nodes {
			p.nodes[i].mix(&p.next[i], layer.Weight/total)
		}
	}
	for i, node := range p.model.Nodes {
		p.matrices[i] = p.nodes[i].matrix()
		if node.Matrix != nil {
			p.matrices[i] = *node.Matrix
		}
		if node.Parent >= 0 {
			p.matrices[i] = p.matrices[node.Parent].Mul4(p.matrices[i])
		} else if travel != (mgl64.Vec3{}) {
			p.matrices[i].SetCol(3, p.origin(i).Sub(travel).Vec4(1))
		}
		if node.Parent < 0 && p.Squash != 0 {
			p.matrices[i] = mgl64.Scale3D(1, 1-p.Squash, 1).Mul4(p.matrices[i])
		}
	}
	p.paletteOf = nil
}

func (p *Pose) sample(nodes []nodeState, layer Layer) {
	for i := range nodes {
		nodes[i].Transform = p.model.Nodes[i].Local
		copy(nodes[i].weights, p.model.Nodes[i].Weights)
	}
	for i := 0; layer.Clip != nil && i < len(layer.Clip.channels); i++ {
		channel := &layer.Clip.channels[i]
		channel.apply(&nodes[channel.node], layer.Time)
	}
}

func (n *nodeState) mix(other *nodeState, share float64) {
	if share == 1 {
		n.Transform = other.Transform
	} else if n.Transform != other.Transform {
		n.Translation = n.Translation.Add(other.Translation.Sub(n.Translation).Mul(share))
		n.Scale = n.Scale.Add(other.Scale.Sub(n.Scale).Mul(share))
		n.Rotation = mgl64.QuatSlerp(n.Rotation, other.Rotation, share)
	}
	for k := range n.weights {
		n.weights[k] += (other.weights[k] - n.weights[k]) * share
	}
}

func (t *Transform) matrix() mgl64.Mat4 {
	m := t.Rotation.Mat4()
	for k := range 3 {
		m[4*k], m[4*k+1], m[4*k+2], m[12+k] = m[4*k]*t.Scale[k], m[4*k+1]*t.Scale[k], m[4*k+2]*t.Scale[k], t.Translation[k]
	}
	return m
}

// matrixOf returns where a draw with no skin stands.
func (p *Pose) matrixOf(draw *Draw) mgl64.Mat4 {
	matrix := mgl64.Ident4()
	if draw.Node >= 0 {
		matrix = p.matrices[draw.Node]
	}
	if draw.Instance != nil {
		return matrix.Mul4(*draw.Instance)
	}
	return matrix
}

// toNormal returns the matrix of cofactors, which turns normals and exists even for a flattened object.
func toNormal(m mgl64.Mat4) (normal mgl32.Mat3) {
	x, y, z := m.Mat3().Cols()
	cofactors := mgl64.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y))
	largest := max(slices.Max(cofactors[:]), -slices.Min(cofactors[:]))
	for i := 0; i < len(normal) && largest > 0; i++ {
		normal[i] = float32(cofactors[i] / math.Copysign(largest, m.Mat3().Det()))
	}
	return normal
}

// collapsed reports whether a matrix leaves no area, as a scale of zero does, with which files hide a node.
func collapsed(m mgl64.Mat4) bool { return toNormal(m) == mgl32.Mat3{} && !math.IsNaN(m.Mat3().Det()) }

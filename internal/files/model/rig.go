package model

import (
	"cmp"
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
)

// Rig is what a model turns out to be as a character. Lengths are in the file's units.
type Rig struct {
	Gait      Gait
	Yaw       float64    // degrees about +Y that turn it to face +Z
	Low, High mgl64.Vec3 // round its body as it stands, without what it holds

	model       *Model
	stance      Layer   // the pose in which it stands
	body, soles []probe // a sample of its vertices, and of the lowest of them
	stiffLegs   bool    // each is one bone
	hasLegs     bool
	motions     map[*Clip]func() *motion // each is measured when it is first asked for
}

// Rig studies the model on the first call. It is safe for concurrent use.
func (m *Model) Rig() *Rig { return m.rig() }

func (m *Model) prepareRig() { m.rig = sync.OnceValue(m.study) }

func (m *Model) study() *Rig {
	r := &Rig{model: m, Gait: GaitByName(m.ClipNames()), Yaw: m.StatedYaw(), Low: m.low, High: m.high, motions: map[*Clip]func() *motion{}}
	for i := range m.Clips {
		r.motions[&m.Clips[i]] = sync.OnceValue(func() *motion { return r.measure(&m.Clips[i]) })
	}
	if len(m.Nodes) == 0 {
		return r
	}
	r.stance = m.findStance(m.FindClip(cmp.Or(r.Gait.Idle, r.Gait.Walk, r.Gait.Run)))
	r.findBody()
	r.completeGait()
	r.Yaw = r.findYaw()
	for _, clip := range []string{r.Gait.Idle, r.Gait.Walk, r.Gait.Run, r.Gait.Jump, r.Gait.Fall} {
		r.motion(clip) // so that no tick has to
	}
	return r
}

// StatedYaw returns the turn that makes the model face +Z, if it faces as its format says.
func (m *Model) StatedYaw() float64 {
	if m.Backward {
		return 180
	}
	return 0
}

// findStance returns the rest pose, unless a clip shows that to be lying down, raised, or in other units.
func (m *Model) findStance(clip *Clip) Layer {
	if clip == nil {
		return Layer{}
	}
	pose, start := NewPose(m), Layer{Clip: clip, Weight: 1}
	pose.Set(start)
	low, high := pose.Bounds()
	posed, rest := high[1]-low[1], m.high[1]-m.low[1]
	if posed > 0 && (posed > 1.8*rest || posed < rest/3 || low[1] < m.low[1]-rest/4) {
		return start
	}
	return Layer{}
}

// Height returns the height of its body. A flat model counts as a hundredth of its breadth.
func (r *Rig) Height() float64 {
	return max(r.High[1]-r.Low[1], r.High.Sub(r.Low).Len()/100, 1e-9)
}

// Speed returns the units a second at which a clip covers the ground, or 0 if its feet do not tell.
func (r *Rig) Speed(clip string) float64 { return r.motion(clip).speed }

var noMotion motion

func (r *Rig) motion(name string) *motion {
	if clip := r.model.FindClip(name); clip != nil {
		return r.motions[clip]()
	}
	return &noMotion
}

// probe is a vertex, as a point in each of the nodes that move it.
type probe [4]struct {
	node   int
	point  mgl64.Vec3
	weight float64
}

func probeOf(draw *Draw, vertex int) (p probe) {
	point := draw.Positions[vertex].Vec4(1)
	if draw.Skin == nil {
		if draw.Instance != nil {
			point = draw.Instance.Mul4x1(point)
		}
		p[0].node, p[0].point, p[0].weight = draw.Node, point.Vec3(), 1
		return p
	}
	for k, joint := range draw.Joints[vertex] {
		p[k].node, p[k].weight = draw.Skin.Joints[joint], float64(draw.Weights[vertex][k])
		p[k].point = draw.Skin.InverseBinds[joint].Mul4x1(point).Vec3()
	}
	return p
}

func (p *probe) in(pose *Pose) (at mgl64.Vec3) {
	for _, part := range p {
		if part.weight > 0 && part.node >= 0 {
			at = at.Add(pose.matrices[part.node].Mul4x1(part.point.Vec4(1)).Vec3().Mul(part.weight))
		}
	}
	return at
}

// owner returns the node that moves it most, or −1.
func (p *probe) owner() int {
	most := 0
	for k := range p {
		if p[k].weight > p[most].weight {
			most = k
		}
	}
	return p[most].node
}

func (p *Pose) origin(node int) mgl64.Vec3 { return p.matrices[node].Col(3).Vec3() }

func flat(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{v[0], 0, v[2]} }

func emptyBox() (low, high mgl64.Vec3) {
	return mgl64.Vec3{math.Inf(1), math.Inf(1), math.Inf(1)}, mgl64.Vec3{math.Inf(-1), math.Inf(-1), math.Inf(-1)}
}

package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/draw/detail"
)

// mostError is about how far, in pixels, a coarser copy may be from its mesh.
const mostError = 1.5

// meshWalk is a mesh on its way to the screen, nearest cluster first.
type meshWalk struct {
	*projector
	brush
	tree   *detail.Tree
	planes *[6]mgl64.Vec4
	eye    mgl64.Vec3 // in the mesh's frame

	shell   int32 // the last closed surface that was met
	outside bool  // and whether the whole lens is outside it
}

func (p *projector) mesh(it *item, toView *affine, planes *[6]mgl64.Vec4) {
	walk := meshWalk{projector: p, brush: brush{item: it, toView: toView}, tree: it.tree, planes: planes, eye: it.pose.ToLocal(p.view.Position), shell: -1}
	walk.visit(it.tree.Root)
}

func (m *meshWalk) visit(n *detail.Node) {
	centre, half := n.Low.Add(n.High).Mul(0.5), n.High.Sub(n.Low).Mul(0.5)
	nearest, seen := m.sees(m.brush.toView, m.planes, centre, half)
	switch first, second := n.Children[0], n.Children[1]; {
	case !seen:
	case first == nil || n.Faces != nil && n.Error*m.focal <= m.mostError*max(nearest, m.view.Near):
		m.cluster(n)
	case m.distanceTo(first) <= m.distanceTo(second):
		m.visit(first)
		m.visit(second)
	default:
		m.visit(second)
		m.visit(first)
	}
}

// distanceTo orders nodes by their boxes and, among those round the eye, by their middles.
func (m *meshWalk) distanceTo(n *detail.Node) (squared float64) {
	for k, x := range m.eye {
		middle := math.Abs(x - (n.Low[k]+n.High[k])/2)
		gap := max(middle-(n.High[k]-n.Low[k])/2, 0)
		squared += gap*gap + 0.01*middle*middle
	}
	return squared
}

// cluster takes front faces first, since they usually hide the others. In the picture they come last, and so win a tie.
func (m *meshWalk) cluster(n *detail.Node) {
	m.backs = m.backs[:0]
	m.list.begin(m.brush.item.order, 2*n.Order+1)
	eye := point{m.eye[0], m.eye[1], m.eye[2]}
	for i := range n.Faces {
		face := &n.Faces[i]
		a, b, c := m.position(face.Corners[0]), m.position(face.Corners[1]), m.position(face.Corners[2])
		if face.Shell != m.shell {
			m.meet(face.Shell)
		}
		if b.sub(a).cross(c.sub(a)).dot(eye.sub(a)) > 0 != face.Inward {
			m.face(face)
		} else if !m.outside {
			m.backs = append(m.backs, face)
		}
	}
	m.list.begin(m.brush.item.order, 2*n.Order)
	for _, face := range m.backs {
		m.face(face)
	}
}

func (m *meshWalk) position(vertex uint32) point {
	v := &m.tree.Positions[vertex]
	return point{v[0], v[1], v[2]}
}

// meet works out what holds for all faces of a closed surface or, with −1, of none.
func (m *meshWalk) meet(shell int32) {
	m.shell, m.outside, m.covers = shell, false, true
	if shell < 0 || m.into == nil {
		return
	}
	box, lens := &m.tree.Shells[shell], m.view.Near*math.Sqrt(1+m.slopeX*m.slopeX+m.slopeY*m.slopeY)
	if m.outside = !box.Near(m.eye, lens); m.outside && box.Faces > denseShell {
		m.covers = m.isLarge(box.High.Sub(box.Low).Len()/2, box.Low.Add(box.High).Mul(0.5).Sub(m.eye).Len())
	}
}

// denseShell is more faces than a block or a brick has. Those always cover, since many together make a wall.
const denseShell = 500

func (m *meshWalk) face(face *detail.Face) {
	it, toView, at := m.brush.item, m.brush.toView, m.tree.Positions
	corners := [3]point{toView.apply(&at[face.Corners[0]]), toView.apply(&at[face.Corners[1]]), toView.apply(&at[face.Corners[2]])}
	if m.corners = append(m.corners[:0], corners[0], corners[1], corners[2]); !m.polygon() {
		return
	}
	if int(face.Source) < len(it.look.Colors) {
		m.paint(it.look.Colors[face.Source])
	}
	if it.part == nil {
		m.emitFlat()
		return
	}
	source := it.part.Sources[face.Source]
	draw, own := &it.model.Draws[source.Draw], m.tree.Own
	m.load(draw, draw.RestNormals, &draw.ToNormal)
	vertices := [3]uint32{own[face.Corners[0]] &^ smooth, own[face.Corners[1]] &^ smooth, own[face.Corners[2]] &^ smooth}
	m.emitPainted(&m.brush, &corners, vertices, own[face.Corners[0]]&smooth != 0)
}

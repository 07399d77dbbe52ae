package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/draw/detail"
	"github.com/quell-go/quell/internal/files/model"
)

// mostError is about how far, in pixels, a coarser copy may be from its mesh.
const mostError = 1.5

// meshWalk is a mesh on its way to the screen, nearest cluster first.
type meshWalk struct {
	*projector
	brush
	order  int
	tree   *detail.Tree
	node   *detail.Node // the cluster being drawn
	planes *[6]mgl64.Vec4
	eye    mgl64.Vec3 // in the mesh's frame

	source  int32 // of the face that was last dressed
	shell   int32 // the last closed surface that was met
	outside bool  // and whether the whole lens is outside it
	share   bool  // and whether its faces share their vertices
	opened  bool  // and whether a cut may show its inside

	batch    *batch // for those that do
	batchFor *model.Draw
}

func (p *projector) mesh(it *queued, planes *[6]mgl64.Vec4) {
	walk := meshWalk{projector: p, brush: brush{item: it.item, toView: &it.toView}, order: it.order, tree: it.tree, planes: planes, eye: it.pose.ToLocal(p.apex), shell: -1, source: -1}
	walk.visit(it.tree.Root)
}

func (m *meshWalk) visit(n *detail.Node) {
	nearest, seen := m.sees(m.toView, m.planes, n.Centre(), n.Half())
	switch first, second := n.Children[0], n.Children[1]; {
	case !seen:
	case first == nil || n.Faces != nil && n.Error*m.focal <= m.mostError*m.w(max(nearest, m.nearest)):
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
	m.list.begin(m.order, 2*n.Order+1)
	m.shared.begin(len(n.Positions), n.Normals)
	m.node = n
	m.cutting = m.cutaway.touches(m.brush.item, m.toView, n.Centre(), n.Half())
	placed := m.place(n.Positions, m.toView)
	for i := range n.Faces {
		face := &n.Faces[i]
		first, second, third := &placed[face.Corners[0]], &placed[face.Corners[1]], &placed[face.Corners[2]]
		if first.outside&second.outside&third.outside&placed[face.Fourth].outside&^tooNear != 0 {
			continue
		}
		if face.Shell != m.shell {
			m.meet(face.Shell)
		}
		normal := second.sub(first.point).cross(third.sub(first.point))
		if face.Inward {
			normal = normal.times(-1)
		}
		switch front := normal.dot(m.rayThrough(first.point)) < 0; {
		case front && m.share:
			m.sharedFace(face, normal)
		case front:
			m.face(face)
		case !m.outside && (!face.OneSided || m.opened):
			m.backs = append(m.backs, face)
		}
	}
	m.list.begin(m.order, 2*n.Order)
	for _, face := range m.backs {
		m.face(face)
	}
	m.noteShared()
}

// meet works out what holds for all faces of a closed surface or, with −1, of none.
func (m *meshWalk) meet(index int32) {
	m.shell, m.outside, m.share, m.opened = index, false, false, false
	if index < 0 || m.into == nil {
		return
	}
	shell, toView := &m.tree.Shells[index], m.toView
	if centre := shell.Centre(); m.w0 > 0 { // the near plane is too large to be taken for a ball
		half := shell.Half()
		m.outside = -toView.apply(&centre).z-reach(&toView[2], &half) > m.view.Near
	} else {
		m.outside = !shell.Near(m.eye, m.view.Near*math.Sqrt(1+m.slopeX*m.slopeX+m.slopeY*m.slopeY))
	}
	if m.cutaway.touches(m.brush.item, m.toView, shell.Centre(), shell.Half()) {
		m.outside, m.opened = false, !shell.Room
	}
	m.share = m.outside && shell.Faces > denseFaces && shell.Curved && m.mayShare(m.toView, shell.Centre(), shell.Half())
}

// dress loads the colour and the draw of a face, and returns its vertices in that draw.
func (m *meshWalk) dress(face *detail.Face) (vertices [3]uint32) {
	if it := m.brush.item; face.Source != m.source {
		m.source = face.Source
		if int(face.Source) < len(it.look.Colors) {
			m.paint(it.look.Colors[face.Source])
		}
		if it.part != nil {
			draw := &it.model.Draws[it.part.Sources[face.Source].Draw]
			m.load(draw, draw.RestNormals, &draw.ToNormal)
		}
	}
	own := m.node.Own
	return [3]uint32{own[face.Corners[0]], own[face.Corners[1]], own[face.Corners[2]]}
}

func (m *meshWalk) sharedFace(face *detail.Face, normal point) {
	vertices := m.dress(face)
	if m.batchFor != m.draw {
		m.batch, m.batchFor = m.into.batchOf(m.sharedStyle()), m.draw
	}
	m.emitShared(&m.brush, m.batch, &face.Corners, &vertices, normal)
}

func (m *meshWalk) face(face *detail.Face) {
	m.spots = append(m.spots[:0], &m.placed[face.Corners[0]], &m.placed[face.Corners[1]], &m.placed[face.Corners[2]])
	if face.Quad() {
		m.spots = append(m.spots, &m.placed[face.Fourth])
	}
	if m.cutting {
		m.eachPiece(noVolume, func() { m.emitFace(face) })
	} else if m.polygon() {
		m.emitFace(face)
	}
}

func (m *meshWalk) emitFace(face *detail.Face) {
	if vertices := m.dress(face); m.brush.item.part == nil {
		m.emitFlat()
	} else {
		m.emitPainted(&m.brush, &face.Corners, vertices, face.Curved)
	}
}

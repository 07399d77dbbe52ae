package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// FindNode returns the first node of a name, or −1.
func (m *Model) FindNode(name string) int {
	for i := range m.Nodes {
		if m.Nodes[i].Name == name {
			return i
		}
	}
	return -1
}

// NodeNames lists the nodes' names, parents first.
func (m *Model) NodeNames() (names []string) {
	for i := range m.Nodes {
		names = append(names, m.Nodes[i].Name)
	}
	return names
}

// DrawsBelow reports, for each draw, whether it is on or below a node with one of some names.
func (m *Model) DrawsBelow(names []string) []bool {
	nodes, draws := make([]bool, len(m.Nodes)), make([]bool, len(m.Draws))
	for i, node := range m.Nodes {
		nodes[i] = node.Parent >= 0 && nodes[node.Parent] || slices.Contains(names, node.Name)
	}
	for i := range m.Draws {
		draws[i] = m.Draws[i].Node >= 0 && nodes[m.Draws[i].Node]
	}
	return draws
}

// NodePose returns where [Pose.Set] would put one node, without its scale. It allocates nothing.
func (m *Model) NodePose(node int, layers []Layer) qcam.Pose {
	matrix := mgl64.Ident4()
	for ; node >= 0; node = m.Nodes[node].Parent {
		matrix = m.localMatrix(node, layers).Mul4(matrix)
	}
	pose := qcam.Pose{Position: matrix.Col(3).Vec3(), Rotation: mgl64.QuatIdent()}
	_, up, ahead := matrix.Mat3().Cols()
	if side := up.Cross(ahead); side.Len() > 0 { // a node that is scaled to nothing has no direction
		side, up = side.Normalize(), up.Normalize()
		pose.Rotation = mgl64.Mat4ToQuat(mgl64.Mat3FromCols(side, up, side.Cross(up)).Mat4()).Normalize()
	}
	return pose
}

// localMatrix mixes the layers for one node alone.
func (m *Model) localMatrix(node int, layers []Layer) mgl64.Mat4 {
	if fixed := m.Nodes[node].Matrix; fixed != nil {
		return *fixed
	}
	rest := nodeState{Transform: m.Nodes[node].Local}
	mixed, total := rest, 0.0
	for _, layer := range layers {
		if !(layer.Weight > 0) {
			continue
		}
		next := rest
		for i := 0; layer.Clip != nil && i < len(layer.Clip.channels); i++ {
			if channel := &layer.Clip.channels[i]; channel.node == node {
				channel.apply(&next, layer.Time)
			}
		}
		total += layer.Weight
		mixed.mix(&next, layer.Weight/total)
	}
	return mixed.matrix()
}

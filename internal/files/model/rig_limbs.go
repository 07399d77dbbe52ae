package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// role is the part of a body that a node belongs to.
type role uint8

const (
	trunk role = iota
	leg
	arm // or any other limb that does not reach the ground, or a prop
)

// branch is a node with those below it. Only nodes that move vertices count.
type branch struct {
	count    int
	sum      mgl64.Vec3 // of their origins
	lowest   float64
	children []int
}

func (b *branch) middle() mgl64.Vec3 { return b.sum.Mul(1 / float64(b.count)) }

// findRoles takes branches that come in mirrored pairs for limbs, and the lowest limbs for legs.
func (m *Model) findRoles(pose *Pose, draws []*Draw) []role {
	const mostChildren, legShare = 64, 0.15 // of the skeleton's height, above the lowest limb
	branches := make([]branch, len(m.Nodes))
	for i := range branches {
		branches[i].lowest = math.Inf(1)
	}
	top := math.Inf(-1)
	for p := range vertices(draws) {
		at := pose.origin(p.owner())
		branches[p.owner()], top = branch{count: 1, sum: at, lowest: at[1]}, max(top, at[1])
	}
	for i := len(branches) - 1; i >= 0; i-- {
		if own := branches[i]; own.count > 0 && m.Nodes[i].Parent >= 0 {
			parent := &branches[m.Nodes[i].Parent]
			*parent = branch{parent.count + own.count, parent.sum.Add(own.sum), min(parent.lowest, own.lowest), append(parent.children, i)}
		}
	}
	isLimb, floor := make([]bool, len(branches)), math.Inf(1)
	for i, parent := range branches {
		children := parent.children[:min(len(parent.children), mostChildren)]
		for _, a := range children {
			for _, b := range children {
				isLimb[a] = isLimb[a] || mirrored(&branches[a], &branches[b], pose.origin(i))
			}
			if isLimb[a] {
				floor = min(floor, branches[a].lowest)
			}
		}
	}
	roles := make([]role, len(branches))
	for i, node := range m.Nodes {
		switch {
		case namesProp(node.Name) && node.Parent >= 0 && branches[i].count <= 2:
			roles[i] = arm
		case node.Parent >= 0 && roles[node.Parent] != trunk:
			roles[i] = roles[node.Parent]
		case isLimb[i] && branches[i].lowest <= floor+legShare*(top-floor):
			roles[i] = leg
		case isLimb[i] || hasWord(node.Name, "hand"):
			roles[i] = arm
		}
	}
	return roles
}

// mirrored reports whether two branches are alike, side by side, and as far from their parent.
func mirrored(a, b *branch, parent mgl64.Vec3) bool {
	apart := a.middle().Sub(b.middle())
	reachA, reachB := a.middle().Sub(parent).Len(), b.middle().Sub(parent).Len()
	return max(a.count, b.count)-min(a.count, b.count) <= max(1, a.count/4) &&
		apart.Len() > reachA/20 && math.Abs(apart[1]) < apart.Len()/3 && math.Abs(reachA-reachB) < reachA/4
}

package model

import (
	"iter"
	"slices"
)

// findBody measures the trunk, head and legs. Arms are left out, and so is all that they hold.
func (r *Rig) findBody() {
	const mostProbes, soleShare = 400, 0.1 // of its height
	m := r.model
	if len(m.Clips) == 0 && !slices.ContainsFunc(m.Draws, func(d Draw) bool { return d.Skin != nil }) {
		return // nothing tells a statue's parts apart
	}
	pose := NewPose(m)
	pose.placeNodes([]Layer{r.stance})
	draws, roles := m.bodyDraws(pose)
	low, high := emptyBox()
	for p := range vertices(draws) {
		if role := roles[p.owner()]; role == trunk || role == leg {
			for k, x := range p.in(pose) {
				low[k], high[k] = min(low[k], x), max(high[k], x)
			}
		}
	}
	if !(high[1] > low[1]) || !inRange(low) || !inRange(high) {
		return
	}
	r.Low, r.High, r.hasLegs = low, high, slices.Contains(roles, leg)
	body, soles := thinned{most: mostProbes}, thinned{most: mostProbes}
	for p := range vertices(draws) {
		role := roles[p.owner()]
		if role == trunk || role == leg {
			body.add(p)
		}
		if (role == leg || role == trunk && !r.hasLegs) && p.in(pose)[1] < low[1]+soleShare*r.Height() {
			soles.add(p)
		}
	}
	r.body, r.soles = body.kept, soles.kept
	r.stiffLegs = r.hasLegs && !slices.ContainsFunc(r.soles, func(sole probe) bool { return roles[m.Nodes[sole.owner()].Parent] == leg })
}

// bodyDraws leaves out props: rigid things on a skinned body, and meshes that are named as weapons.
func (m *Model) bodyDraws(pose *Pose) ([]*Draw, []role) {
	var all, skinned []*Draw
	for i := range m.Draws {
		draw := &m.Draws[i]
		name := m.Nodes[draw.Node].Name
		if draw.Skin == nil && collapsed(pose.matrixOf(draw)) || namesProp(name) {
			continue
		}
		all = append(all, draw)
		if draw.Skin != nil || hasWord(name, "head", "body", "torso") {
			skinned = append(skinned, draw)
		}
	}
	roles := m.findRoles(pose, skinned)
	for p := range vertices(slices.DeleteFunc(slices.Clone(skinned), func(d *Draw) bool { return d.Skin == nil })) {
		if roles[p.owner()] == trunk { // or it is a robot of rigid parts, with only its hands skinned
			return skinned, roles
		}
	}
	return all, m.findRoles(pose, all)
}

// namesProp goes by the last word, since Axe_Warrior is no axe.
func namesProp(name string) bool {
	words := wordsOf(name)
	return len(words) > 0 && slices.Contains([]string{"weapon", "sword", "axe", "spear", "staff", "bow", "shield", "hammer", "gun", "rifle", "prop"}, words[len(words)-1])
}

// vertices yields those of some draws that a node of the scene moves.
func vertices(draws []*Draw) iter.Seq[probe] {
	return func(yield func(probe) bool) {
		for _, draw := range draws {
			used := make([]bool, len(draw.Positions))
			for _, index := range draw.Indices {
				used[index] = true
			}
			for i := range used {
				if p := probeOf(draw, i); used[i] && p.owner() >= 0 && !yield(p) {
					return
				}
			}
		}
	}
}

// thinned keeps an even sample of what is added.
type thinned struct {
	most, seen, halvings int
	kept                 []probe
}

func (t *thinned) add(p probe) {
	if t.seen%(1<<t.halvings) == 0 {
		t.kept = append(t.kept, p)
	}
	t.seen++
	if len(t.kept) == t.most {
		for i := range t.most / 2 {
			t.kept[i] = t.kept[2*i]
		}
		t.kept = t.kept[:t.most/2]
		t.halvings++
	}
}

package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// dent is a place where a polygon is not convex. A triangle with no dent in it is an ear.
type dent struct {
	at        mgl64.Vec2
	uses      int        // corners that stand here and are not clipped yet
	low, high mgl64.Vec2 // the box round its subtree
	cleared   bool       // its whole subtree is known to be clipped
}

// dentTree is a k-d tree: its middle is the root, and its halves are the subtrees.
type dentTree []dent

// newDentTree holds each place of some corners once, and also returns the dents by place.
func newDentTree(flat []mgl64.Vec2, corners []int) (dentTree, map[mgl64.Vec2]*dent) {
	var tree dentTree
	uses := map[mgl64.Vec2]int{}
	for _, i := range corners {
		if uses[flat[i]] == 0 {
			tree = append(tree, dent{at: flat[i]})
		}
		uses[flat[i]]++
	}
	tree.arrange()
	byPlace := make(map[mgl64.Vec2]*dent, len(tree))
	for i := range tree {
		tree[i].uses = uses[tree[i].at]
		byPlace[tree[i].at] = &tree[i]
	}
	return tree, byPlace
}

func (t dentTree) arrange() {
	if len(t) == 0 {
		return
	}
	low, high := t[0].at, t[0].at
	for i := range t {
		for k, x := range t[i].at {
			low[k], high[k] = min(low[k], x), max(high[k], x)
		}
	}
	axis := 0
	if high[1]-low[1] > high[0]-low[0] {
		axis = 1
	}
	slices.SortFunc(t, func(a, b dent) int { return cmp.Compare(a.at[axis], b.at[axis]) })
	middle := len(t) / 2
	t[middle].low, t[middle].high = low, high
	t[:middle].arrange()
	t[middle+1:].arrange()
}

// anyWithin reports whether a dent lies in an anticlockwise triangle or on its edge.
// One at a corner does not count: a corner may stand twice, where a cut leads to a hole.
func (t dentTree) anyWithin(triangle *[3]mgl64.Vec2) bool {
	middle := len(t) / 2
	if t.cleared() || !overlaps(triangle, t[middle].low, t[middle].high) {
		return false
	}
	if root := &t[middle]; root.uses > 0 && overlaps(triangle, root.at, root.at) && !slices.Contains(triangle[:], root.at) {
		return true
	}
	found := t[:middle].anyWithin(triangle) || t[middle+1:].anyWithin(triangle)
	t[middle].cleared = t[middle].uses == 0 && t[:middle].cleared() && t[middle+1:].cleared()
	return found
}

func (t dentTree) cleared() bool { return len(t) == 0 || t[len(t)/2].cleared }

// overlaps reports whether an anticlockwise triangle meets a box.
func overlaps(t *[3]mgl64.Vec2, low, high mgl64.Vec2) bool {
	for k := range 2 {
		if t[0][k] < low[k] && t[1][k] < low[k] && t[2][k] < low[k] || t[0][k] > high[k] && t[1][k] > high[k] && t[2][k] > high[k] {
			return false
		}
	}
	from := &t[2]
	for i := range t {
		to := &t[i]
		x, y := low[0], low[1] // the box's corner that is farthest inside this edge
		if to[1] < from[1] {
			x = high[0]
		}
		if to[0] > from[0] {
			y = high[1]
		}
		if (to[0]-from[0])*(y-from[1]) < (to[1]-from[1])*(x-from[0]) {
			return false
		}
		from = to
	}
	return true
}

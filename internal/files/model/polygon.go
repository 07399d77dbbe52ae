package model

import (
	"bytes"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// triangulate cuts a polygon of n corners, convex or not, into n − 2 triangles
// with its winding, by clipping ears. A convex one becomes a fan from its first corner.
func triangulate(corners []mgl64.Vec3, emit func(indices [3]int)) {
	if len(corners) == 3 {
		emit([3]int{0, 1, 2})
		return
	}
	r := newRing(flatten(corners))
	clip := func(at int) {
		emit([3]int{r.links[at].before, at, r.links[at].after})
		r.remove(at)
	}
	at := 1
	if len(r.dents) > 0 {
		at = r.clipEars(at, clip)
	}
	// What is left is convex, or flat, or crosses itself, and becomes a fan.
	for ; r.left > 2; at = r.links[at].after {
		clip(at)
	}
}

// ring is the corners of a polygon that are not clipped yet.
type ring struct {
	flat  []mgl64.Vec2
	links []link
	left  int
	dents []mgl64.Vec2 // the corners that were not convex at the start
}

type link struct {
	before, after int
	dent          bool
}

func newRing(flat []mgl64.Vec2) ring {
	n := len(flat)
	r := ring{flat: flat, links: make([]link, n), left: n}
	for i := range flat {
		r.links[i] = link{before: (i + n - 1) % n, after: (i + 1) % n}
		if turn(flat[r.links[i].before], flat[i], flat[r.links[i].after]) <= 0 {
			r.links[i].dent, r.dents = true, append(r.dents, flat[i])
		}
	}
	return r
}

func (r *ring) remove(at int) {
	gone := r.links[at]
	r.links[gone.before].after, r.links[gone.after].before = gone.after, gone.before
	r.left--
	if gone.dent {
		i := slices.Index(r.dents, r.flat[at])
		r.dents = slices.Delete(r.dents, i, i+1)
	}
}

// clipEars goes round from a corner until no ear is left, and returns a corner that remains.
func (r *ring) clipEars(at int, clip func(int)) int {
	// A clip changes only its two neighbours, so the other corners are not tried again.
	// That can miss an ear where the outline touches itself, which another round finds.
	const rounds = 4
	untried := make([]byte, len(r.flat))
	for range rounds {
		for range r.left {
			untried[at] = 1
			at = r.links[at].after
		}
		for next := at; next >= 0 && r.left > 2; next = nextUntried(untried, next) {
			untried[next] = 0
			if l := r.links[next]; r.isEar(r.flat[l.before], r.flat[next], r.flat[l.after]) {
				clip(next)
				untried[l.before], untried[l.after], at = 1, 1, l.after
			}
		}
	}
	return at
}

// isEar is also true of a corner that is written twice, whose triangle has no area.
func (r *ring) isEar(a, b, c mgl64.Vec2) bool {
	return a == b || b == c || turn(a, b, c) > 0 && !r.hasDentIn(a, b, c)
}

// hasDentIn reports whether a dent lies in an anticlockwise triangle or on its edge.
// One at a corner does not count: a corner may stand twice, where a cut leads to a hole.
func (r *ring) hasDentIn(a, b, c mgl64.Vec2) bool {
	for _, p := range r.dents {
		if turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && p != a && p != b && p != c {
			return true
		}
	}
	return false
}

// nextUntried returns the first corner to try, going round from one, or −1.
func nextUntried(untried []byte, from int) int {
	if ahead := bytes.IndexByte(untried[from:], 1); ahead >= 0 {
		return from + ahead
	}
	return bytes.IndexByte(untried, 1)
}

// flatten drops the axis that the polygon faces most, leaving it anticlockwise.
func flatten(corners []mgl64.Vec3) []mgl64.Vec2 {
	var normal mgl64.Vec3
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
	}
	facing := 0
	for k := range normal {
		if math.Abs(normal[k]) > math.Abs(normal[facing]) {
			facing = k
		}
	}
	u, v := (facing+1)%3, (facing+2)%3
	if normal[facing] < 0 {
		u, v = v, u
	}
	flat := make([]mgl64.Vec2, len(corners))
	for i, corner := range corners {
		flat[i] = mgl64.Vec2{corner[u] - corners[0][u], corner[v] - corners[0][v]}
	}
	return flat
}

func turn(a, b, c mgl64.Vec2) float64 { return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]) }

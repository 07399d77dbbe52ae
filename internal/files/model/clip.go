package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Clip is a named animation.
type Clip struct {
	Name     string
	Seconds  float64
	channels []channel
}

// FindClip returns the clip with a name, or nil.
func (m *Model) FindClip(name string) *Clip {
	for i := range m.Clips {
		if m.Clips[i].Name == name {
			return &m.Clips[i]
		}
	}
	return nil
}

// ClipNames lists the clips.
func (m *Model) ClipNames() (names []string) {
	for _, clip := range m.Clips {
		names = append(names, clip.Name)
	}
	return names
}

// channel moves one property of one node.
type channel struct {
	node          int
	path          string // translation, rotation, scale or weights
	interpolation string // LINEAR, STEP or CUBICSPLINE
	times, values []float32
}

// sample writes the channel's value at a time, which holds before the first key and after the last.
func (c *channel) sample(into []float64, time float64) {
	after, _ := slices.BinarySearch(c.times, math.Nextafter32(float32(time), math.MaxFloat32))
	from, to := max(after-1, 0), min(after, len(c.times)-1)
	span, share := float64(c.times[to]-c.times[from]), 0.0
	if span > 0 && c.interpolation != "STEP" {
		share = mgl64.Clamp((time-float64(c.times[from]))/span, 0, 1)
	}
	width := len(into)
	at := func(key, k int) float64 { return float64(c.values[key*width+k]) }
	switch {
	case c.interpolation == "CUBICSPLINE": // each key is a tangent in, a value and a tangent out
		rest := 1 - share
		for k := range into {
			into[k] = rest*rest*((1+2*share)*at(3*from+1, k)+share*span*at(3*from+2, k)) +
				share*share*((1+2*rest)*at(3*to+1, k)-rest*span*at(3*to, k))
		}
	case c.path == "rotation":
		key := func(i int) mgl64.Quat { return mgl64.Quat{V: mgl64.Vec3{at(i, 0), at(i, 1), at(i, 2)}, W: at(i, 3)} }
		turn := mgl64.QuatSlerp(key(from), key(to), share)
		into[0], into[1], into[2], into[3] = turn.V[0], turn.V[1], turn.V[2], turn.W
	default:
		for k := range into {
			into[k] = at(from, k) + (at(to, k)-at(from, k))*share
		}
	}
}

func (c *channel) apply(node *nodeState, time float64) {
	switch c.path {
	case "translation":
		c.sample(node.Translation[:], time)
	case "scale":
		c.sample(node.Scale[:], time)
	case "weights":
		c.sample(node.weights, time)
	default:
		var turn mgl64.Vec4
		c.sample(turn[:], time)
		node.Rotation = mgl64.Quat{V: turn.Vec3(), W: turn[3]}.Normalize()
	}
}

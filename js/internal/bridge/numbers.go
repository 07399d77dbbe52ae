package bridge

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// reader takes a call's arguments in turn, and keeps the first fault. JavaScript writes NaN for a value of the wrong type.
type reader struct {
	rest []float64
	err  error
}

func (r *reader) next() float64 {
	value := r.rest[0]
	r.rest = r.rest[1:]
	return value
}

func (r *reader) require(ok bool, name, wanted string) {
	if !ok && r.err == nil {
		r.err = errors.New(name + " must be " + wanted)
	}
}

func usable(value float64) bool { return math.Abs(value) <= collide.MaxCoordinate }

func (r *reader) number(name string) float64 {
	value := r.next()
	r.require(usable(value), name, "a number within ±1e9")
	return value
}

func (r *reader) size(name string) float64 {
	value := r.next()
	r.require(value >= 0 && usable(value), name, "a number from 0 to 1e9")
	return value
}

func (r *reader) flag(name string) bool {
	value := r.next()
	r.require(value == 0 || value == 1, name, "true or false")
	return value == 1
}

// owner reads an id. Owners are one higher, since an id may be 0 and an owner may not.
func (r *reader) owner(name string) uint64 {
	id := r.next()
	r.require(id >= 0 && id < 1<<53-1 && id == math.Floor(id), name, "a whole number, 0 or more")
	return uint64(id + 1)
}

// optionalOwner reads an id that may be −1, for none.
func (r *reader) optionalOwner(name string) uint64 {
	if r.rest[0] != -1 {
		return r.owner(name)
	}
	r.next()
	return 0
}

func idOf(owner uint64) float64 { return float64(owner) - 1 }

// count reads the length of a list.
func (r *reader) count(name string) int {
	const most = 256 // of each list, so that all fit in Numbers
	count := r.next()
	r.require(count <= most, name, "an array of at most 256 objects")
	if r.err != nil {
		return 0
	}
	return int(count)
}

func (r *reader) list(into []float64, name, wanted string) {
	for i := range into {
		into[i] = r.next()
		r.require(usable(into[i]), name, wanted)
	}
}

func (r *reader) vec2(name string) (v mgl64.Vec2) {
	r.list(v[:], name, "an array of 2 numbers within ±1e9")
	return v
}

func (r *reader) vec3(name string) (v mgl64.Vec3) {
	r.list(v[:], name, "an array of 3 numbers within ±1e9")
	return v
}

func (r *reader) matrix() (m mgl64.Mat4) {
	r.list(m[:], "matrix", "an array of 16 numbers within ±1e9")
	return m
}

func numberOf(flag bool) float64 {
	if flag {
		return 1
	}
	return 0
}

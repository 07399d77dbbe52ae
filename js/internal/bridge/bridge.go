// Package bridge is qcam as the npm package calls it: one world and its cameras,
// with arguments and results in shared memory. It holds no camera policy.
//
// Each call reads and writes Numbers in the order that js/src does.
package bridge

import (
	"fmt"

	"github.com/quell-go/quell/qcam/collide"
)

// maxBulk bounds what one call may pass, so that it gets an error before the module runs out of memory.
const maxBulk = 1 << 25

// Bridge is one world and its cameras. The zero Bridge is ready to use.
type Bridge struct {
	Numbers [4096]float64 // a call's arguments, and then its results
	Bulk    []float64     // a mesh's positions, and then its indices
	Text    []byte        // a call's text, and then its answer or its error

	Profiles string // the built-in ones, with empty lines between: each a name, and then lines of settings

	world     collide.World
	colliders map[uint64]collider // by owner
	cameras   map[uint64]*camera
	made      uint64 // cameras so far
	args      reader
}

// Do runs a call, and returns the length of its answer in Text. That is negated if the answer is an error.
// No panic escapes, since the module would die of one at its next collection.
func (b *Bridge) Do(call func(*Bridge) (string, error)) (length int32) {
	defer func() {
		if fault := recover(); fault != nil {
			length = -b.answer(fmt.Sprint("an internal fault: ", fault))
		}
	}()
	b.args = reader{rest: b.Numbers[:]}
	text, err := call(b)
	if err != nil {
		return -b.answer(err.Error())
	}
	return b.answer(text)
}

func (b *Bridge) answer(text string) int32 {
	b.Bulk, b.Text = nil, append(b.Text[:0], text...)
	return int32(len(text))
}

// ReserveBulk makes room for the next call's Bulk, and reports whether it could.
func (b *Bridge) ReserveBulk(count uint32) bool {
	if count > maxBulk {
		return false
	}
	b.Bulk = make([]float64, count)
	return true
}

// ReserveText is ReserveBulk for Text.
func (b *Bridge) ReserveText(count uint32) bool {
	if count > maxBulk {
		return false
	}
	b.Text = make([]byte, count)
	return true
}

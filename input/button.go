package input

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Button is a key, a mouse button or a gamepad button. Keys are named for
// their place on a US keyboard. Letters, digits and function keys have no
// constants: use [Key] or [ParseButton].
type Button uint8

// The buttons other than letters, digits and function keys. Gamepad buttons are
// named for their place on an Xbox pad.
const (
	Space Button = iota
	Shift
	Control
	Alt
	Tab
	Escape
	Backspace
	Enter
	ArrowUp
	ArrowDown
	ArrowLeft
	ArrowRight
	MouseLeft
	MouseRight
	MouseMiddle
	PadA
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadBack
	PadStart
	PadLS
	PadRS
	PadUp
	PadDown
	PadLeft
	PadRight
)

var buttonNames = func() []string {
	names := strings.Fields(`space shift control alt tab escape backspace enter up down left right
		mouse_left mouse_right mouse_middle pad_a pad_b pad_x pad_y pad_lb pad_rb pad_lt pad_rt
		pad_back pad_start pad_ls pad_rs pad_up pad_down pad_left pad_right`)
	names = append(names, strings.Split("abcdefghijklmnopqrstuvwxyz0123456789", "")...)
	for n := 1; n <= 12; n++ {
		names = append(names, "f"+strconv.Itoa(n))
	}
	return names
}()

// ButtonNames returns every button's name; a name's index is its [Button].
func ButtonNames() []string { return slices.Clone(buttonNames) }

// ParseButton returns the button with a name such as "w", "f1" or "pad_a", in either case.
func ParseButton(name string) (Button, bool) {
	index := slices.Index(buttonNames, strings.ToLower(name))
	return Button(max(index, 0)), index >= 0
}

// Key returns the button of a letter or a digit, such as Key('q'). It panics on
// any other character, so use it with constants.
func Key(character rune) Button {
	button, ok := ParseButton(string(character))
	if !ok {
		panic(fmt.Sprintf("input.Key(%q): not a letter or a digit", character))
	}
	return button
}

// String returns the name that scripts and settings use.
func (b Button) String() string {
	if int(b) >= len(buttonNames) {
		return fmt.Sprintf("button(%d)", uint8(b))
	}
	return buttonNames[b]
}

// OnGamepad reports whether the button is a gamepad's.
func (b Button) OnGamepad() bool { return b >= PadA && b <= PadRight }

// Buttons is a set of buttons. The zero value is empty, and sets compare with ==.
type Buttons struct{ bits [2]uint64 }

// Has reports whether the button is in the set.
func (s Buttons) Has(b Button) bool { return s.bits[b>>6&1]>>(b&63)&1 != 0 }

// Set puts the button in the set or takes it out.
func (s *Buttons) Set(b Button, in bool) {
	if s.Has(b) != in {
		s.bits[b>>6&1] ^= 1 << (b & 63)
	}
}

// List returns the buttons in the set.
func (s Buttons) List() []Button {
	var list []Button
	for word, left := range s.bits {
		for ; left != 0; left &= left - 1 {
			if b := word*64 + bits.TrailingZeros64(left); b < len(buttonNames) {
				list = append(list, Button(b))
			}
		}
	}
	return list
}

func (s Buttons) meets(other Buttons) bool {
	return s.bits[0]&other.bits[0] != 0 || s.bits[1]&other.bits[1] != 0
}

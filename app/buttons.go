package app

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/input"
)

var mouseButtons = map[input.Button]ebiten.MouseButton{
	input.MouseLeft: ebiten.MouseButtonLeft, input.MouseRight: ebiten.MouseButtonRight, input.MouseMiddle: ebiten.MouseButtonMiddle,
}

var padButtons = map[input.Button]ebiten.StandardGamepadButton{
	input.PadA: ebiten.StandardGamepadButtonRightBottom, input.PadB: ebiten.StandardGamepadButtonRightRight,
	input.PadX: ebiten.StandardGamepadButtonRightLeft, input.PadY: ebiten.StandardGamepadButtonRightTop,
	input.PadLB: ebiten.StandardGamepadButtonFrontTopLeft, input.PadRB: ebiten.StandardGamepadButtonFrontTopRight,
	input.PadLT: ebiten.StandardGamepadButtonFrontBottomLeft, input.PadRT: ebiten.StandardGamepadButtonFrontBottomRight,
	input.PadBack: ebiten.StandardGamepadButtonCenterLeft, input.PadStart: ebiten.StandardGamepadButtonCenterRight,
	input.PadLS: ebiten.StandardGamepadButtonLeftStick, input.PadRS: ebiten.StandardGamepadButtonRightStick,
	input.PadUp: ebiten.StandardGamepadButtonLeftTop, input.PadDown: ebiten.StandardGamepadButtonLeftBottom,
	input.PadLeft: ebiten.StandardGamepadButtonLeftLeft, input.PadRight: ebiten.StandardGamepadButtonLeftRight,
}

// keys are the remaining buttons, whose names Ebitengine shares.
var keys = func() map[input.Button]ebiten.Key {
	keys := map[input.Button]ebiten.Key{}
	for button, name := range input.ButtonNames() {
		var key ebiten.Key
		if !strings.Contains(name, "_") && key.UnmarshalText([]byte(name)) == nil {
			keys[input.Button(button)] = key
		}
	}
	return keys
}()

// keyLabels returns what is printed on the letter and digit keys, given a
// function such as ebiten.KeyName. It leaves out what the overlay's font cannot draw.
func keyLabels(nameOf func(ebiten.Key) string) map[input.Button]string {
	const lastCyrillic = 0x45f // the font has Latin, Greek and Cyrillic
	labels := map[input.Button]string{}
	for button, key := range keys {
		if len(button.String()) > 1 {
			continue
		}
		label, _ := utf8.DecodeRuneInString(nameOf(key))
		if label > ' ' && label <= lastCyrillic {
			labels[button] = string(unicode.ToUpper(label))
		}
	}
	return labels
}

package model

import (
	"regexp"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
)

// Mark says how the camera treats a piece of scenery. Every kind is solid to the player.
type Mark uint8

// The marks. Unmarked scenery blocks, unless something above it says otherwise.
const (
	Unmarked Mark = iota
	Block
	Fade
	Both
	Ignore
)

var markNames = []string{"block", "fade", "both", "ignore"}

// ParseMark reads the value of a camera key.
func ParseMark(name string) (Mark, error) {
	index := slices.Index(markNames, strings.ToLower(name))
	if index < 0 {
		return Unmarked, textfile.Unknown("camera marking", name, markNames)
	}
	return Mark(index + 1), nil
}

// Blender numbers copies as "Lamp-fade.001", and adds "_Mesh" to OBJ groups.
var markSuffix = regexp.MustCompile(`(?i)[-_ ](fadeblock|fade|nocam)(\.\d+)?(_[^-]*)?$`)

// markOfName reads the suffix of an object's name.
func markOfName(name string) Mark {
	match := markSuffix.FindStringSubmatch(name)
	if match == nil || match[3] != "" && match[0][0] != '-' {
		return Unmarked
	}
	return map[string]Mark{"fade": Fade, "fadeblock": Both, "nocam": Ignore}[strings.ToLower(match[1])]
}

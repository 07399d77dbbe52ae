package model

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
)

// Mark says how the camera treats a piece of scenery.
type Mark uint8

// The marks. Unmarked scenery blocks, unless something above it says otherwise.
const (
	Unmarked Mark = iota
	Block
	Fade
	Both
	Ignore
	Water
)

var markNames = []string{"block", "fade", "both", "ignore", "water"}

// ParseMark reads the value of a camera key.
func ParseMark(name string) (Mark, error) {
	index := slices.Index(markNames, strings.ToLower(name))
	if index < 0 {
		return Unmarked, textfile.Unknown("camera marking", name, markNames)
	}
	return Mark(index + 1), nil
}

// Marks is all that an object's name and custom properties say. The zero value is plain scenery.
type Marks struct {
	Mark             Mark
	NotSolid, Hidden bool
}

// over returns the marks, with whatever they leave unsaid taken from weaker ones.
func (m Marks) over(weaker Marks) Marks {
	return Marks{cmp.Or(m.Mark, weaker.Mark), m.NotSolid || weaker.NotSolid, m.Hidden || weaker.Hidden}
}

// String words the marks for a report.
func (m Marks) String() string {
	var words []string
	if m.Mark != Unmarked {
		words = append(words, "camera = "+markNames[m.Mark-1])
	}
	if m.NotSolid {
		words = append(words, "not solid")
	}
	if m.Hidden {
		words = append(words, "not drawn")
	}
	return strings.Join(words, ", ")
}

var suffixes = map[string]Marks{
	"fade": {Mark: Fade}, "fadeblock": {Mark: Both}, "nocam": {Mark: Ignore}, "nocol": {NotSolid: true}, "colonly": {Hidden: true},
	"water": {Mark: Water},
}

// Blender numbers copies as "Lamp-fade.001", and adds "_Mesh" to OBJ groups.
var (
	markSuffix = regexp.MustCompile(`(?i)[-_ ](fadeblock|fade|nocam|nocol|colonly|water)(\.\d+)?(_[^-]*)?$`)
	anySuffix  = regexp.MustCompile(`-([a-zA-Z]{3,12})(\.\d+)?$`)
	copyNumber = regexp.MustCompile(`\.\d{3,}$`)
)

// WithoutCopyNumber turns Blender's "guard.002" into "guard".
func WithoutCopyNumber(name string) string { return copyNumber.ReplaceAllString(name, "") }

// marksOfName reads the suffixes of an object's name, such as "Bush-fade-nocol".
func marksOfName(name string) (marks Marks) {
	for range len(suffixes) {
		match := markSuffix.FindStringSubmatch(name)
		if match == nil || match[0][0] != '-' && (match[3] != "" || strings.EqualFold(match[1], "water")) { // "Hot_water" is only a name
			break
		}
		marks, name = marks.over(suffixes[strings.ToLower(match[1])]), strings.TrimSuffix(name, match[0])
	}
	return marks
}

// misspelt returns the known word that a word is one slip away from, or "".
func misspelt(word string, known ...string) string {
	for _, candidate := range known {
		if word != candidate && textfile.IsSlipOf(word, candidate) {
			return candidate
		}
	}
	return ""
}

// reportName tells the user what an object's marks were read as, or which suffix was not read.
func (m *Model) reportName(name string, marks Marks) {
	if marks != (Marks{}) {
		m.report("found %q: %v", textfile.Excerpt(name), marks)
	}
	match := anySuffix.FindStringSubmatch(name)
	if match == nil || suffixes[strings.ToLower(match[1])] != (Marks{}) {
		return
	}
	if meant := misspelt(match[1], "fade", "fadeblock", "nocam", "nocol", "colonly"); meant != "" {
		m.note("%q ends in -%s, which is no mark; did you mean -%s?", textfile.Excerpt(name), match[1], meant)
	} else {
		m.report("passed over the ending of %q, which is no mark", textfile.Excerpt(name))
	}
}

// foliagePart returns the part for an object's cut-out surfaces, which fade.
// It makes one if the object has none yet, and gives 0 past the limit on parts.
func (m *Model) foliagePart(known int, name string, marks Marks) int {
	if known != 0 {
		return known
	}
	m.report("found cut-out textures on %q, which fade rather than block the camera", textfile.Excerpt(name))
	part, _ := m.part(Marks{Mark: Fade}.over(marks))
	return part
}

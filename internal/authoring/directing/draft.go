package directing

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

// Draft is what a designer has added to a level since its file was read. It outlives the level's worlds.
// A tick changes only the draft and the world; the window writes it out.
type Draft struct {
	Origin
	Unsaved  bool   // it has changed since the window last tried to write it
	InWindow bool   // a window writes it, so its text need not go to the log
	Message  string // on the last key
	Outcome  string // of the last writing
	Failed   bool   // that was refused

	level     Library // as it was read
	steps     []step
	rail      string // the name of the one that the next point joins; "" starts another
	onDisk    []byte // as last read or written
	unprinted string
}

type kind uint8

const (
	railPoint kind = iota
	fixedShot
	fixedZone
)

var prefixes = [...]string{railPoint: "my_rail", fixedShot: "my_shot", fixedZone: "my_zone"}

// step is what one key added, in metres and as rounded for the file.
type step struct {
	kind    kind
	name    string // the points of a rail share one
	eye     mgl64.Vec3
	facing  qcam.Angles
	fov     float64
	at      mgl64.Vec3 // what a shot looks at, or the middle of a zone's base
	written bool       // the file holds it
}

// NewDraft returns an empty draft of a level.
func NewDraft(read Library) *Draft {
	return &Draft{Origin: read.Origin, level: read, onDisk: read.Origin.Text}
}

// Rebase starts again from a level that has been read anew. What had not reached the file is added to it.
func (d *Draft) Rebase(read Library) {
	old := *d
	*d = *NewDraft(read)
	d.InWindow = old.InWindow
	for _, group := range old.groups() {
		if group[0].kind == railPoint {
			d.EndRail()
		}
		if first := slices.IndexFunc(group, func(s step) bool { return !s.written }); first >= 0 {
			for _, s := range group[max(first-1, 0):] { // the rest of a rail becomes another, from where the file's ends
				s.written = false
				d.add(s)
			}
		}
	}
	if old.rail == "" {
		d.EndRail()
	}
}

// shotName returns the name of a step's shot, or of the one along its rail.
func (s *step) shotName() string { return strings.Replace(s.name, prefixes[railPoint], "my_flight", 1) }

func rounded(value, parts float64) float64 { return math.Round(value*parts)/parts + 0 } // adding 0 turns −0 into 0

func centimetres(p mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{rounded(p[0], 100), rounded(p[1], 100), rounded(p[2], 100)}
}

func stepAt(k kind, view qcam.View, at mgl64.Vec3) step {
	facing := qcam.Angles{Yaw: rounded(view.Angles().Yaw, 10), Pitch: rounded(view.Angles().Pitch, 10)}
	return step{kind: k, eye: centimetres(view.Position), facing: facing, fov: rounded(view.FOV, 10), at: centimetres(at)}
}

// groups returns the steps, with those of one thing together.
func (d *Draft) groups() (groups [][]step) {
	index := map[string]int{}
	for _, s := range d.steps {
		if _, known := index[s.name]; !known {
			index[s.name], groups = len(groups), append(groups, nil)
		}
		groups[index[s.name]] = append(groups[index[s.name]], s)
	}
	return groups
}

func (d *Draft) named(name string) []step {
	return slices.DeleteFunc(slices.Clone(d.steps), func(s step) bool { return s.name != name })
}

// EndRail makes the next point start another rail. A rail of one point is dropped.
func (d *Draft) EndRail() {
	if d.rail != "" && len(d.named(d.rail)) == 1 {
		d.steps = slices.DeleteFunc(d.steps, func(s step) bool { return s.name == d.rail })
	}
	d.rail = ""
}

// add names a step and takes it, or says why not.
func (d *Draft) add(s step) bool {
	if d.Message = d.refusal(s); d.Message != "" {
		return false
	}
	switch points := len(d.named(d.rail)); {
	case s.kind != railPoint:
		s.name = d.freeName(s.kind)
		d.Message = "Added " + s.name + "."
	case points == 0:
		s.name = d.freeName(s.kind)
		d.rail, d.Message = s.name, "Started "+s.name+". Fly on, and add another point."
	default:
		s.name, d.Message = d.rail, fmt.Sprintf("Added point %d to %s.", points+1, d.rail)
	}
	d.steps = append(d.steps, s)
	for _, entry := range d.entriesOf(d.named(s.name)) {
		d.Unsaved, d.unprinted = true, d.unprinted+entry.Table()
	}
	return true
}

// refusal says why a level with one more step would not load, or is "".
func (d *Draft) refusal(s step) string {
	const nearest = 0.05 // metres between two points of a rail
	rail, library, points := d.named(d.rail), d.library(), 0
	for _, r := range library.Rails {
		points += len(r.Points)
	}
	switch {
	case s.kind == railPoint && len(rail) > 0 && rail[len(rail)-1].eye.Sub(s.eye).Len() < nearest:
		return "The rail has a point here. Fly on."
	case s.kind == railPoint && (len(rail) == qcam.MaxRailPoints || points >= level.MaxRailPoints):
		return "There is no room for more points."
	case (s.kind == fixedShot || s.kind == railPoint && len(rail) < 2) && len(library.Names) >= level.MaxShots:
		return "There is no room for more shots."
	}
	return ""
}

// freeName returns a name that is nowhere in the file, nor a shot's or a step's. The first rail's has no number.
func (d *Draft) freeName(k kind) string {
	text := bytes.ToLower(textfile.Clean(d.Text))
	isTaken := func(name string) bool {
		return bytes.Contains(text, []byte(name)) || d.level.Find(name) != nil || len(d.named(name)) > 0
	}
	for n := 1; ; n++ {
		s := step{name: fmt.Sprint(prefixes[k], "_", n)}
		if k == railPoint && n == 1 {
			s.name = prefixes[k]
		}
		if !isTaken(s.name) && !isTaken(s.shotName()) {
			return s.name
		}
	}
}

// undo takes the last step back, and returns it.
func (d *Draft) undo() (last step, ok bool) {
	if len(d.steps) == 0 {
		d.Message = "Nothing has been added since the file was read."
		return last, false
	}
	last, d.steps = d.steps[len(d.steps)-1], d.steps[:len(d.steps)-1]
	points := len(d.named(last.name))
	d.Message, d.Unsaved = "Removed "+last.name+".", d.Unsaved || last.kind != railPoint || points > 0
	if points > 0 {
		d.rail, d.Message = last.name, fmt.Sprintf("Removed point %d of %s.", points+1, last.name)
	}
	return last, true
}

// Print returns the level text that has been added since the last call, unless a window writes it.
func (d *Draft) Print() (text string) {
	if !d.InWindow {
		text = d.unprinted
	}
	d.unprinted = ""
	return text
}

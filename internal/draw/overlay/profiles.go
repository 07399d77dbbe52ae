package overlay

import (
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/profile"
)

const (
	profilePadding, profileLeading, profileGap = 6, 22, 8

	widestProfiles = 360
	wideWindow     = 960  // has room for the list beside the status
	mostListed     = 0.15 // of the window, that the list may cover
	profileSeconds = 5    // for which the list shows after a change
)

// choice times how long a profile has been the player's.
type choice struct {
	profile    *profile.Profile
	tick       uint64
	seconds    float64
	changed    bool // from another, in this scene
	helpHidden bool
}

func (c *choice) observe(current *profile.Profile, frame *components.FrameData, helpHidden bool) {
	if current != c.profile || frame.Tick < c.tick {
		*c = choice{profile: current, tick: frame.Tick, changed: c.profile != nil && frame.Tick >= c.tick, helpHidden: helpHidden}
	}
	c.changed = c.changed && helpHidden == c.helpHidden
	c.seconds += float64(frame.Tick-c.tick) * frame.RealDT
	c.tick = frame.Tick
}

// fresh reports whether the profile has just changed, and the help key has not been pressed since.
func (c *choice) fresh() bool { return c.changed && c.seconds < profileSeconds }

// profileRow is one profile in the list, with its text wrapped to the columns.
type profileRow struct {
	key, name string
	about     []string
	chosen    bool
}

func (r profileRow) height() float64 { return profileLeading + 15*float64(max(len(r.about)-1, 0)) }

// profileTable is the list, laid out. nameLeft and aboutLeft are from its left edge.
type profileTable struct {
	rows                               []profileRow
	nameLeft, aboutLeft, width, height float64
}

func (o *Overlay) layOutProfiles(room float64) profileTable {
	library := tuning.Of(o.world)
	t := profileTable{nameLeft: 2 * profilePadding, height: 2 * profilePadding}
	nameWidth := 0.0
	for index, p := range library.List {
		row := profileRow{key: o.shortened(o.profileKey(index), keycap, room/5), name: o.shortened(p.Name, keycap, room/3), chosen: p == library.Current()}
		if row.key != "" {
			t.nameLeft = max(t.nameLeft, 2*profilePadding+o.measure(row.key, keycap)+2*keyPadding+profileGap)
		}
		nameWidth = max(nameWidth, o.measure(row.name, keycap))
		t.rows = append(t.rows, row)
	}
	t.aboutLeft = t.nameLeft + nameWidth + profileGap
	for index, p := range library.List {
		row := &t.rows[index]
		row.about = o.wrap(p.About, small, room-t.aboutLeft-2*profilePadding)
		for _, text := range row.about {
			t.width = max(t.width, t.aboutLeft+o.measure(text, small)+2*profilePadding)
		}
		t.height += row.height()
	}
	return t
}

// shortened cuts text that is wider than width, and marks the cut.
func (c *canvas) shortened(s string, f font, width float64) string {
	if c.measure(s, f) <= width {
		return s
	}
	return s[:c.fitting(s, f, width-c.measure("…", f))] + "…"
}

// drawProfiles lists the profiles: each one's key, and what it is for. It shows for a few
// seconds after a change. A small window, or one with the help folded away, gets the chosen one alone.
func (o *Overlay) drawProfiles(helpHidden bool) {
	library := tuning.Of(o.world)
	o.choice.observe(library.Current(), components.Frame.Of(o.world), helpHidden)
	active, _ := relations.ActiveCamera(o.world)
	canChoose := components.Get(o.world, active, components.Tracking) != nil && components.Stage.Of(o.world).Profile == "" && !components.Menu.Of(o.world).IsOpen()
	wide := o.width >= wideWindow && components.Views(o.world) == 1 && !o.onTouchScreen()
	if !library.Numbered || !canChoose || !o.choice.fresh() || o.inspectorIsOpen() {
		return
	}
	table := o.layOutProfiles(min(o.statusRight-margin, widestProfiles))
	fits := !helpHidden && table.width*table.height <= mostListed*o.width*o.height
	if wide && fits && o.isFree(o.width-margin-table.width, margin, table.width, table.height) {
		o.drawProfileTable(table, o.width-margin-table.width, margin)
		return
	}
	top := o.statusBottom + profileGap
	coversPlayer := components.Views(o.world) > 1 || margin+table.width > o.width/2 && top+table.height > o.height/2
	if !fits || coversPlayer || top+table.height > o.helpTop {
		chosen := library.Current()
		o.statusBottom = top + o.cardWithin(o.statusRight-margin, margin, top, [2]float64{}, line{chosen.About, small, paper})
		return
	}
	o.drawProfileTable(table, margin, top)
	o.statusBottom = top + table.height
}

func (o *Overlay) drawProfileTable(t profileTable, x, y float64) {
	o.panel(x, y, t.width, t.height, 8, ink)
	y += profilePadding
	for _, row := range t.rows {
		nameShade, aboutShade := paper, muted
		if row.chosen {
			nameShade, aboutShade = mint, paper
			o.panel(x+profilePadding, y, t.width-2*profilePadding, row.height(), 5, faint)
		}
		if row.key != "" {
			o.panel(x+2*profilePadding, y+2, o.measure(row.key, keycap)+2*keyPadding, profileLeading-4, 5, faint)
			o.text(row.key, keycap, x+2*profilePadding+keyPadding, y+4, gold)
		}
		o.text(row.name, keycap, x+t.nameLeft, y+4, nameShade)
		for i, text := range row.about {
			o.text(text, small, x+t.aboutLeft, y+4+15*float64(i), aboutShade)
		}
		y += row.height()
	}
}

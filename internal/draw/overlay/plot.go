//go:build !release

package overlay

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

const (
	plotSeconds            = 5
	plotWidth, plotPadding = 290, 10
)

// history is the arm's recent lengths: desired, target and adjusted.
type history struct {
	world   donburi.World // that they were taken in
	samples []sample
	tick    uint64
	clock   float64
}

type sample struct {
	time    float64
	lengths [3]float64
}

func (o *Overlay) notePlot() {
	w := o.world
	h, frame := &o.tools.history, components.Frame.Of(w)
	if w != h.world {
		*h = history{world: w}
	}
	if _, t := relations.TrackingCameraIn(w, 0); t != nil && frame.Tick != h.tick && frame.RealDT > 0 {
		h.tick, h.clock = frame.Tick, h.clock+frame.RealDT
		h.samples = append(h.samples, sample{h.clock, [3]float64{t.Report.Desired, t.Report.Target, t.Report.Adjusted}})
		for h.samples[0].time < h.clock-plotSeconds || len(h.samples) > 2000 {
			h.samples = h.samples[1:]
		}
	}
}

// drawPlot shows the arm's lengths, its flags and issues, and the mode stack. A small window gets the lengths alone.
func (o *Overlay) drawPlot() {
	const pad, leading, gap = plotPadding, 17, 8
	camera, t := relations.TrackingCameraIn(o.world, 0)
	if t == nil || !o.inspectorIsOpen() && !components.Stage.Of(o.world).ShowRig {
		return
	}
	now := [3]float64{t.Report.Desired, t.Report.Target, t.Report.Adjusted}
	title, width, chart, notes := "The arm's length", float64(plotWidth), 48.0, o.rigNotes(camera, t)
	height := 2*pad + chart + leading*float64(len(notes)+2)
	at := mgl64.Vec2{margin, o.statusBottom + gap}
	whole := o.width >= wideWindow && o.height >= roomyHeight && o.isFree(at[0], at[1], width+2*pad, height)
	if !whole {
		title, width, chart = fmt.Sprintf("Arm %.1f of %.1f m", now[2], now[0]), 110, 24
		height = 2*pad + chart + leading
	}
	if now[0] == 0 { // as in an authored shot
		title = "No arm in use"
	}
	at, fits := o.freePlace(at, width+2*pad, height)
	if !fits {
		return
	}
	o.panel(at[0], at[1], width+2*pad, height, 8, ink)
	o.statusBottom = at[1] + height
	x, y := at[0]+pad, at[1]+pad+leading
	o.text(title, keycap, x, y-leading-3, paper)
	o.drawLengths(x, y, width, chart)
	if !whole {
		return
	}
	for k, name := range [3]string{"desired", "target", "adjusted"} {
		o.text(fmt.Sprintf("%s %.2f m", name, now[k]), small, x+[3]float64{0, 100, 192}[k], y+chart+4, lengthShades[k])
	}
	for i, note := range notes {
		o.text(o.shortened(note.text, note.font, width), note.font, x, y+chart+4+leading*float64(i+1), note.shade)
	}
}

var lengthShades = [3]color.NRGBA{muted, coral, gold}

func (o *Overlay) drawLengths(x, y, width, height float64) {
	h, longest := &o.tools.history, 1.0
	o.panel(x, y, width, height, 4, color.NRGBA{255, 255, 255, 16})
	for _, s := range h.samples {
		longest = max(longest, 1.1*max(s.lengths[0], s.lengths[1], s.lengths[2]))
	}
	for k, shade := range lengthShades {
		points := make([]mgl64.Vec2, len(h.samples))
		for i, s := range h.samples {
			points[i] = mgl64.Vec2{x + width*(1-(h.clock-s.time)/plotSeconds), y + height*(1-s.lengths[k]/longest)}
		}
		o.path(points, 1.6, shade)
	}
}

func (o *Overlay) rigNotes(camera donburi.Entity, t *components.TrackingData) []line {
	yes := map[bool]string{true: "yes", false: "no"}
	notes := []line{{fmt.Sprintf("colliding: %s    recovering: %s    fading: %s", yes[t.Report.Blocked], yes[t.Report.Recovering], yes[t.Report.Fading]), small, paper}}
	for _, issue := range t.Report.Issues {
		notes = append(notes, line{fmt.Sprintf("%s (%s)", issue.Code, issue.Field), small, coral})
	}
	if manager := components.Get(o.world, camera, components.Manager); manager != nil {
		winner, _ := manager.Winner()
		for _, mode := range manager.AppendModes(nil) {
			note := line{fmt.Sprintf("%d  %s", mode.Priority, mode.ID), small, muted}
			if progress, blending := manager.Blending(); mode.ID == winner.ID && blending {
				note = line{fmt.Sprintf("%s  %.0f%%", note.text, 100*progress), keycap, mint}
			} else if mode.ID == winner.ID {
				note.font, note.shade = keycap, mint
			} else if !mode.Active {
				note.text += "  (inactive)"
			}
			notes = append(notes, note)
		}
	}
	return notes
}

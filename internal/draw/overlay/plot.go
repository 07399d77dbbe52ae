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
	plotRight              = margin + plotWidth + 2*plotPadding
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

// Observe notes a tick for the plot. Call it after every tick, drawn or not.
func (o *Overlay) Observe(w donburi.World) {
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

// drawPlot shows the arm's lengths, its flags and issues, and the mode stack.
func (o *Overlay) drawPlot(camera donburi.Entity, t *components.TrackingData) {
	const width, chart, pad, leading = plotWidth, 84, plotPadding, 17
	h, notes := &o.tools.history, o.rigNotes(camera, t)
	x, y := float64(margin+pad), o.statusBottom+8+pad
	o.panel(margin, y-pad, width+2*pad, chart+2*pad+leading*float64(len(notes)+1)+6, 8, ink)
	o.panel(x, y, width, chart, 4, color.NRGBA{255, 255, 255, 16})
	longest := 1.0
	for _, s := range h.samples {
		longest = max(longest, 1.1*max(s.lengths[0], s.lengths[1], s.lengths[2]))
	}
	now := [3]float64{t.Report.Desired, t.Report.Target, t.Report.Adjusted}
	for k, shade := range [3]color.NRGBA{muted, coral, gold} {
		points := make([]mgl64.Vec2, len(h.samples))
		for i, s := range h.samples {
			points[i] = mgl64.Vec2{x + width*(1-(h.clock-s.time)/plotSeconds), y + chart*(1-s.lengths[k]/longest)}
		}
		o.path(points, 1.6, shade)
		o.text(fmt.Sprintf("%s %.2f m", [3]string{"desired", "target", "adjusted"}[k], now[k]), small, x+[3]float64{0, 100, 192}[k], y+chart+6, shade)
	}
	for i, note := range notes {
		o.text(note.text, note.font, x, y+chart+6+leading*float64(i+1), note.shade)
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

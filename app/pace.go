package app

import (
	"cmp"
	"slices"

	"github.com/quell-go/quell/internal/draw/render"
)

// resolutions are the shares of the screen's width and height at which the world may be drawn.
var resolutions = [...]float64{1, 0.8, 0.64, 0.5, 0.4}

// Frame times, in seconds.
const (
	slowFrame  = 1.0 / 27 // a lower resolution is worth having, if it helps
	quickFrame = 1.0 / 45 // a higher one is worth trying

	// Between these, frames may be waiting for a display of 24 to 30 Hz.
	slowDisplayLongest, slowDisplayShortest = 1.0 / 22, 1.0 / 32
)

// pace lowers the resolution while frames are slow, as they are without a GPU.
// A slow display differs from a slow machine in that the resolution does not change its frame time.
type pace struct {
	step         int // into resolutions
	frames       [5]float64
	count        int     // of frames
	before       float64 // the frame time before the step that was just taken, or 0
	raised       bool    // the last step was to a higher resolution
	calm         int     // frames in a row that allow a higher resolution
	failedRaises int     // each doubles the wait for the next
}

func (p *pace) observe(frameSeconds float64) {
	p.frames[p.count] = frameSeconds
	p.count = (p.count + 1) % len(p.frames)
	if p.count == 0 {
		slices.Sort(p.frames[:])
		p.adjust(p.frames[len(p.frames)/2]) // the median, since one hitch is not a slow machine
	}
}

func (p *pace) adjust(frame float64) {
	const noise, firstWait = 1.15, 90 // a ratio of frame times; frames
	stepped := p.before > 0
	stepMattered := stepped && max(frame, p.before) > noise*min(frame, p.before) && (frame > p.before) == p.raised
	p.before = 0
	switch {
	case frame > slowDisplayLongest || frame > slowFrame && stepMattered:
		p.lower(frame)
	case frame < quickFrame || frame > slowDisplayShortest:
		p.calm += len(p.frames)
		raiseWasFree := stepped && p.raised && !stepMattered
		if p.step > 0 && (raiseWasFree || p.calm >= firstWait<<p.failedRaises) {
			p.step, p.before, p.raised, p.calm = p.step-1, frame, true, 0
		}
	}
}

func (p *pace) lower(frame float64) {
	p.calm = 0
	if p.step == len(resolutions)-1 {
		return
	}
	if p.raised {
		p.failedRaises = min(p.failedRaises+1, 8)
	}
	p.step, p.before, p.raised = p.step+1, frame, false
}

func (p *pace) resolution() float64 { return resolutions[p.step] }

// quality gives up smooth edges in place of a resolution that is pinned.
func (p *pace) quality(pinned float64) render.Quality {
	return render.Quality{Resolution: cmp.Or(pinned, p.resolution()), Smooth: pinned == 0 || p.step == 0}
}

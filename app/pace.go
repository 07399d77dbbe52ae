package app

// resolutions are the shares of the screen's width and height at which the world may be drawn.
var resolutions = [...]float64{1, 0.8, 0.64, 0.5, 0.4}

// The frame times, in seconds, between which the resolution stays as it is.
const (
	slowFrame  = 1.0 / 27
	quickFrame = 1.0 / 45
)

// pace lowers the resolution while frames are slow, as they are without a GPU.
type pace struct {
	step         int
	slow, quick  int // frames in a row
	disappointed int // times that a step up had to be undone
	raised       bool
}

func (p *pace) observe(frameSeconds float64) {
	switch {
	case frameSeconds > slowFrame:
		p.slow, p.quick = p.slow+1, 0
	case frameSeconds < quickFrame:
		p.slow, p.quick = 0, p.quick+1
	default:
		p.slow = 0
	}
	switch {
	case p.slow >= 5 && p.step < len(resolutions)-1: // one hitch is not a slow machine
		if p.raised {
			p.disappointed = min(p.disappointed+1, 8)
		}
		p.step, p.slow, p.raised = p.step+1, 0, false
	case p.quick >= 90<<p.disappointed && p.step > 0:
		p.step, p.quick, p.raised = p.step-1, 0, true
	}
}

func (p *pace) resolution() float64 { return resolutions[p.step] }

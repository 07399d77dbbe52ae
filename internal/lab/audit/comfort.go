package audit

import "math"

const (
	popLength       = 0.5 + 1e-9 // metres in a tick; an arm that pulls in at exactly 30 m/s does not pop by rounding
	crowdedDistance = 1          // metres from eye to chest, for a player of the default size
	lurchGrowth     = 0.1        // of that distance's logarithm, in a tick
	rushLength      = 0.25       // metres of that distance in a tick, likewise
)

func (f *frame) throughWall() bool { return f.Clipped || f.Behind }
func (f *frame) popped() bool      { return f.jump > popLength }
func (f *frame) crowded() bool     { return f.seen && f.distance < crowdedDistance*f.size }
func (f *frame) lurched() bool     { return math.Abs(f.growth) > lurchGrowth }

// Comfort is how well a camera shows the player, over the plain walks through one lens.
type Comfort struct {
	ComfortFrames    int     `json:"comfort_frames"`
	ComfortFOV       float64 `json:"comfort_fov"`
	ComfortSize      [2]int  `json:"comfort_size"`
	Crowded          float64 `json:"crowded_share"`
	OutOfFrame       float64 `json:"out_of_frame_share"`
	LurchesPerMinute float64 `json:"lurches_per_minute"`
	RushesPerMinute  float64 `json:"rushes_per_minute"`
	MeanDrift        float64 `json:"mean_drift_degrees"`
	MeanDistance     float64 `json:"mean_distance"`
	Calm
	Score float64 `json:"score"` // lower is better; 8 is on target

	crowded, offScreen, lurches, rushes int
	drift, distance                     millionths
}

// millionths is a sum in whole numbers, so that the order in which walks finish changes nothing.
type millionths int64

func (m *millionths) add(value float64)      { *m += millionths(math.Round(value * 1e6)) }
func (m *millionths) over(n float64) float64 { return float64(*m) / 1e6 / n }

func (c *Comfort) tally(frames []frame) {
	c.Calm.tally(frames)
	for i := range frames {
		f := &frames[i]
		count(&c.ComfortFrames, f.seen)
		count(&c.crowded, f.crowded())
		count(&c.offScreen, f.offScreen)
		count(&c.lurches, f.lurched())
		count(&c.rushes, f.rush > rushLength*f.size)
		c.drift.add(f.drift)
		c.distance.add(f.distance)
	}
}

func (c *Comfort) finish(l lens) {
	frames := float64(max(c.ComfortFrames, 1))
	minutes := frames / hz / 60
	c.ComfortFOV, c.ComfortSize = l.fov, l.size
	c.Crowded, c.OutOfFrame = float64(c.crowded)/frames, float64(c.offScreen)/frames
	c.LurchesPerMinute, c.RushesPerMinute = float64(c.lurches)/minutes, float64(c.rushes)/minutes
	c.MeanDrift, c.MeanDistance = c.drift.over(frames), c.distance.over(frames)
	c.Calm.finish(frames)
	c.Score = c.score()
}

// score adds up eight measures, each over its target.
func (c *Comfort) score() (sum float64) {
	for _, term := range c.terms() {
		sum += term
	}
	return sum
}

func (c *Comfort) terms() []float64 {
	return []float64{
		c.Crowded / 0.03, c.OutOfFrame / 0.01, c.LurchesPerMinute / 3,
		c.TurnPerMinute / 300, c.FastestTurn / 95, c.NodsPerMinute / 14, c.PumpsPerMinute / 38, c.Blind / 0.002,
	}
}

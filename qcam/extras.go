package qcam

// extras is as much of the player's extra field of view and distance as is shown so far.
type extras struct {
	fov      float64 `save:"fov"`      // degrees
	distance float64 `save:"distance"` // a share of the arm
}

// ease follows the preferences, and reaches them in about a quarter of a second.
func (e *extras) ease(p *Preferences, dt float64) {
	const lag, slowestFOV, slowestDistance = 0.05, 15, 0.3 // seconds; °/s; shares a second
	fov, distance := clamp(orZero(p.ExtraFOV), -widestFOV, widestFOV), clamp(orZero(p.ExtraDistance), -0.9, 9)
	e.fov = approach(settle(e.fov, fov, lag, dt), fov, slowestFOV*dt)
	e.distance = approach(settle(e.distance, distance, lag, dt), distance, slowestDistance*dt)
}

// lens returns a profile's field of view with the player's extra, short of the extremes.
func (e *extras) lens(fov float64) float64 {
	const narrowest, widest = 10, 150 // degrees
	return clamp(fov+e.fov, min(fov, narrowest), max(fov, widest))
}

// arm returns a profile's distance with the player's extra.
func (e *extras) arm(length float64) float64 { return length * (1 + e.distance) }

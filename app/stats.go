package app

import (
	"fmt"
	"slices"
	"time"
)

// stats measures whole frames, for Options.Stats.
type stats struct {
	began, first, last          time.Time     // the run, and the first and last frames that count
	spent                       time.Duration // on the current frame
	millis, triangles, vertices []float32     // of each frame
}

// warmUp is left out: it holds the compiling of shaders and the first bake of the shadows.
const warmUp = time.Second

// charge adds the time since start to the current frame.
func (s *stats) charge(start time.Time) { s.spent += time.Since(start) }

func (s *stats) endFrame(now time.Time, triangles, vertices int) {
	if s.began.IsZero() {
		s.began = now
	}
	if now.Sub(s.began) >= warmUp && s.first.IsZero() {
		s.first = now
	} else if !s.first.IsZero() {
		s.millis = append(s.millis, float32(s.spent.Seconds()*1000))
		s.triangles = append(s.triangles, float32(triangles))
		s.vertices = append(s.vertices, float32(vertices))
	}
	s.last, s.spent = now, 0
}

// String gives zeros if the run ended within the warm-up.
func (s *stats) String() string {
	rate := 0.0
	if len(s.millis) > 0 {
		rate = float64(len(s.millis)) / s.last.Sub(s.first).Seconds()
	}
	const median, slowest = 50, 99
	return fmt.Sprintf("fps=%.1f cpu_ms=%.2f triangles=%.0f vertices=%.0f cpu_p99_ms=%.2f", rate,
		percentile(s.millis, median), percentile(s.triangles, median), percentile(s.vertices, median), percentile(s.millis, slowest))
}

// percentile returns the least of the values that are left once the lowest percent of them are taken away.
func percentile(values []float32, percent int) float32 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)*percent/100]
}

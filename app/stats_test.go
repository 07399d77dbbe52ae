package app

import (
	"testing"
	"time"
)

func TestStatsLeaveOutTheFirstSecondAndGiveMedians(t *testing.T) {
	var s stats
	if got := s.String(); got != "fps=0.0 cpu_ms=0.00 triangles=0 vertices=0 cpu_p99_ms=0.00" {
		t.Errorf("with no frames: %s", got)
	}
	now := time.Unix(1000, 0)
	for frame := range 31 {
		s.spent = 3 * time.Millisecond
		if frame <= 20 || frame == 25 {
			s.spent = 40 * time.Millisecond
		}
		s.endFrame(now.Add(time.Duration(frame)*50*time.Millisecond), 100+frame, 300)
	}
	if got := s.String(); got != "fps=20.0 cpu_ms=3.00 triangles=126 vertices=300 cpu_p99_ms=40.00" {
		t.Error(got)
	}
}

func TestStatsSayWhereTheSlowestHundredthOfFramesBegins(t *testing.T) {
	var s stats
	for frame := range 302 {
		s.spent = time.Duration(302-frame) * time.Millisecond
		s.endFrame(time.Unix(int64(1000+frame), 0), 0, 0)
	}
	if got := s.String(); got != "fps=1.0 cpu_ms=151.00 triangles=0 vertices=0 cpu_p99_ms=298.00" {
		t.Error(got)
	}
}

package alloctest

import "testing"

var kept *[64]byte

func TestAnAllocationOnOneTickInAThousandCounts(t *testing.T) {
	if got := Least(func() {
		for tick := range 1000 {
			if tick == 700 {
				kept = new([64]byte)
			}
		}
	}); got != 1 || kept == nil {
		t.Errorf("counted %d, want 1", got)
	}
}

func TestStrayAllocationsDoNotCount(t *testing.T) {
	runs := 0
	if got := Least(func() {
		runs++
		if runs <= 4 { // as the collector's do, these come and go
			kept = new([64]byte)
		}
	}); got != 0 {
		t.Errorf("counted %d, want 0", got)
	}
}

// Package alloctest counts allocations for tests that allow none.
package alloctest

import "testing"

const attempts = 5

// Least runs work several times and returns the fewest allocations of one run.
// Work should be a whole batch, such as every tick of a walk.
//
// Go counts for the whole process, so one run may include the collector's own
// allocations; and testing.AllocsPerRun rounds its mean down, so many short
// runs hide an allocation that only some ticks make. The least has neither fault.
func Least(work func()) int {
	return LeastOf(func() int { return int(testing.AllocsPerRun(1, work)) })
}

// LeastOf is [Least] for a test that does its own counting, over part of a run.
func LeastOf(count func() int) int {
	least := count()
	for attempt := 1; attempt < attempts && least > 0; attempt++ {
		least = min(least, count())
	}
	return least
}

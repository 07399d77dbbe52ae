package render

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// together does some jobs on all cores, starting them in order. No job may depend on another.
func together(count int, do func(job int)) {
	var taken atomic.Int32
	var left sync.WaitGroup // of jobs, so that a core that never gets to one holds nothing up
	left.Add(count)
	work := func() {
		for job := int(taken.Add(1)); job <= count; job = int(taken.Add(1)) {
			do(job - 1)
			left.Done()
		}
	}
	for range min(runtime.GOMAXPROCS(0), count) - 1 {
		go work()
	}
	work()
	left.Wait()
}

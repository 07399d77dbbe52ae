//go:build !linux

package main

import "time"

var started = time.Now()

// cpuTime stands in with the wall clock, off Linux.
func cpuTime() time.Duration { return time.Since(started) }

package main

import (
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime counts every thread of the process, the garbage collector's too.
func cpuTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now)
	return time.Duration(now.Nano())
}

package sound

import (
	"io"
	"math"
	"sync"
)

// gainStep is how far a gain moves in a frame. A change takes up to 10 ms, so that it does not click.
const gainStep = 100.0 / sampleRate

// stream is a sound's frames at a volume for each ear. The device reads it from a goroutine of its own.
type stream struct {
	mutex      sync.Mutex
	samples    []byte
	next       int // an index into samples
	loop       bool
	gain, goal [2]float64 // left and right
}

func (s *stream) set(gain [2]float64, loop bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.goal, s.loop = gain, loop
}

// Read implements io.Reader.
func (s *stream) Read(frames []byte) (n int, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for ; n+frameBytes <= len(frames); n += frameBytes {
		if s.next >= len(s.samples) && s.loop {
			s.next = 0
		}
		if s.next >= len(s.samples) {
			return n, io.EOF
		}
		for ear := range s.gain {
			s.gain[ear] += max(min(s.goal[ear]-s.gain[ear], gainStep), -gainStep)
			sample := float64(int16(little.Uint16(s.samples[s.next+2*ear:])))
			little.PutUint16(frames[n+2*ear:], uint16(int16(math.Round(sample*s.gain[ear]))))
		}
		s.next += frameBytes
	}
	return n, nil
}

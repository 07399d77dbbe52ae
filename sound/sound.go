// Package sound plays sounds, alone or beside Ebitengine's audio package: at once
// with [Sound.Play], or as part of a world with [Speakers].
// Without a sound device the game plays on in silence.
package sound

import (
	"bytes"
	"fmt"
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

const (
	sampleRate = 48000
	frameBytes = 4 // two 16-bit channels
)

// Sound is decoded, and can be played many times at once.
type Sound struct{ samples []byte }

// FromWAV decodes a WAV file of one or two channels, up to a minute long. Its
// samples may be integers of 8, 16, 24 or 32 bits, or floats of 32 or 64.
func FromWAV(data []byte) (*Sound, error) {
	frames, rate, err := decodeWAV(data)
	if err != nil {
		return nil, fmt.Errorf("sound: %w", err)
	}
	samples, err := io.ReadAll(resampled(frames, rate, sampleRate))
	if err != nil {
		return nil, fmt.Errorf("sound: %w", err)
	}
	return &Sound{samples}, nil
}

func resampled(frames []byte, from, to int) io.Reader {
	if len(frames) == 0 { // the resampler takes that length as unknown
		return bytes.NewReader(nil)
	}
	return audio.ResampleReader(bytes.NewReader(frames), int64(len(frames)), from, to)
}

func (s *Sound) seconds() float64 { return float64(len(s.samples)/frameBytes) / sampleRate }

// Play starts the sound, and returns at once. It uses the game's audio.Context
// if there is one. A sound that cannot start on time is dropped, as in a
// browser before the first click or key.
func (s *Sound) Play() { go s.play(time.Now().Add(latestStart)) }

func (s *Sound) play(deadline time.Time) {
	const poll, tail = 5 * time.Millisecond, time.Second // tail covers the device's buffers
	for ; time.Now().Before(deadline); time.Sleep(poll) {
		if !deviceReady() {
			continue
		}
		player := newPlayer(bytes.NewReader(s.samples), 0)
		if player == nil {
			return
		}
		player.Play()
		time.Sleep(time.Duration(len(s.samples)/frameBytes)*time.Second/sampleRate + tail)
		player.Pause() // a device that has failed would hold it for ever
		return
	}
}

// Package sound plays short sounds. Without a sound device the game plays on in silence.
package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio/wav"
)

const (
	sampleRate = 48000
	maxBytes   = 60 * sampleRate * 4 // a minute of two 16-bit channels
)

// Sound is decoded, and can be played many times at once.
type Sound struct{ samples []byte }

// FromWAV decodes a WAV file of 8 or 16 bits and one or two channels, up to a minute long.
func FromWAV(data []byte) (*Sound, error) {
	stream, err := wav.DecodeWithSampleRate(sampleRate, bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("sound: %w", err)
	}
	if stream.Length() > maxBytes {
		return nil, errors.New("sound: longer than the limit of a minute")
	}
	samples, err := io.ReadAll(io.LimitReader(stream, maxBytes))
	if err != nil {
		return nil, fmt.Errorf("sound: %w", err)
	}
	return &Sound{samples}, nil
}

// device opens the speakers once, or returns nil. Ebitengine's own audio context would end the game if there are none.
var device = sync.OnceValue(func() *oto.Context {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return nil
	}
	<-ready
	return context
})

// Play starts the sound, and returns at once.
func (s *Sound) Play() {
	go func() {
		speakers := device()
		if speakers == nil || speakers.Err() != nil {
			return
		}
		player := speakers.NewPlayer(bytes.NewReader(s.samples))
		player.Play()
		for player.IsPlaying() && speakers.Err() == nil { // a player that is collected stops
			time.Sleep(100 * time.Millisecond)
		}
	}()
}

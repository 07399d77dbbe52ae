package sound

import (
	"bytes"
	"sync"
	_ "unsafe" // for go:linkname

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio"
)

// player is one play of a sound, in Ebitengine's context or in ours.
type player interface {
	Play()
	Pause()
}

// newPlayer returns nil unless the speakers can play now.
func (s *Sound) newPlayer() player {
	if shared := audio.CurrentContext(); shared != nil {
		if !shared.IsReady() {
			return nil
		}
		player, err := shared.NewPlayer(resampled(s.samples, sampleRate, shared.SampleRate()))
		if err != nil {
			return nil
		}
		return player
	}
	own, ready := ownContext()
	select {
	case <-ready:
		if own.Err() == nil {
			return own.NewPlayer(bytes.NewReader(s.samples))
		}
	default:
	}
	return nil
}

// ownContext serves until the game makes an audio.Context. Making that one here
// would fix its sample rate, and the game's audio.NewContext would panic.
// After a failure the channel is nil, and so never ready.
var ownContext = sync.OnceValues(func() (*oto.Context, chan struct{}) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return nil, nil
	}
	otoCreation.Lock()
	defer otoCreation.Unlock()
	otoCreated = false
	return context, ready
})

// Oto refuses a second context and cannot close the first, so its flag is
// cleared to let Ebitengine open the speakers later.
var (
	//go:linkname otoCreated github.com/ebitengine/oto/v3.contextCreated
	otoCreated bool
	//go:linkname otoCreation github.com/ebitengine/oto/v3.contextCreationMutex
	otoCreation sync.Mutex
)

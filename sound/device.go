package sound

import (
	"io"
	"sync"
	"time"
	_ "unsafe" // for go:linkname

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio"
)

// player is one play of a sound, in Ebitengine's context or in ours.
type player interface {
	Play()
	Pause()
}

// deviceReady reports whether the device can play now, and otherwise tries to wake it.
func deviceReady() (ready bool) {
	if shared := audio.CurrentContext(); shared != nil {
		ready = shared.IsReady()
	} else {
		own, opened := ownContext()
		select {
		case <-opened:
			ready = own.Err() == nil
		default:
		}
	}
	if !ready {
		wakeSpeakers()
	}
	return ready
}

// newPlayer plays frames at sampleRate, once the device is ready. It reads ahead
// by a time, or by the library's choice if that is 0. It returns nil on a failure.
func newPlayer(frames io.Reader, ahead time.Duration) player {
	if shared := audio.CurrentContext(); shared != nil {
		player, err := shared.NewPlayer(audio.ResampleReader(frames, 0, sampleRate, shared.SampleRate()))
		if err != nil {
			return nil
		}
		player.SetBufferSize(ahead)
		return player
	}
	own, _ := ownContext()
	player := own.NewPlayer(frames)
	player.SetBufferSize(int(ahead.Seconds()*sampleRate) * frameBytes)
	return player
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

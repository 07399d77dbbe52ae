package app

import (
	"fmt"
	"os"
	"sync"
	_ "unsafe" // for go:linkname
)

// Ebitengine's audio package ends the game from a hook when it finds no sound
// device, and offers no way to ask first or to go on. So its hooks are reached by name.
var (
	//go:linkname audioHooks github.com/hajimehoshi/ebiten/v2/internal/hook.onBeforeUpdateWithVMGuestInfoHooks
	audioHooks []func(vmGuest bool) error
	//go:linkname hooksMutex github.com/hajimehoshi/ebiten/v2/internal/hook.m
	hooksMutex sync.Mutex
)

// audioGuard turns the failure of a game's own audio.Context into one warning.
type audioGuard struct {
	guarded int // of audioHooks
	warning sync.Once
}

// update guards a context that was made since the last call.
func (a *audioGuard) update() {
	hooksMutex.Lock()
	defer hooksMutex.Unlock()
	for ; a.guarded < len(audioHooks); a.guarded++ {
		hook := audioHooks[a.guarded]
		audioHooks[a.guarded] = func(vmGuest bool) error {
			if err := hook(vmGuest); err != nil {
				a.warning.Do(func() { fmt.Fprintln(os.Stderr, "warning: the game goes on without sound:", err) })
			}
			return nil
		}
	}
}

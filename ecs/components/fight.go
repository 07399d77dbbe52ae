package components

import (
	"math/rand/v2"

	"github.com/quell-go/quell/qcam"
)

// SubjectData is a ball about a point of an entity, to be kept on screen.
type SubjectData struct {
	Height float64 `range:"0,3" unit:"m"` // of its middle, above the entity
	Radius float64 `range:"0,5" unit:"m"`
	Weight float64 `range:"0,5"` // its pull on a group's framing; enemies do not use it
}

// The two ways for an entity to matter to a camera.
var (
	Subject = declare[SubjectData]("Subject") // [Framing] keeps it in frame
	Enemy   = declare[SubjectData]("Enemy")   // [LockOn] can pick it
)

// FighterData lets a [Character] shove other fighters.
type FighterData struct {
	Cooldown float64 // seconds until it can again
	Landed   int     // shoves that have connected
}

// Fighter acts on [IntentData.Shove].
var Fighter = declare[FighterData]("Fighter")

// OpponentData is the mind of the simple bot that fights the player.
type OpponentData struct {
	Dice       rand.PCG
	Timer      float64 // seconds until it thinks again
	Retreating bool
}

// Opponent writes its entity's [Intent].
var Opponent = declare[OpponentData]("Opponent")

// ImpulsesData is the blows of this tick.
type ImpulsesData struct {
	List  []qcam.Impulse
	Count uint64 // so far in this world, which seeds each
}

// Add shakes nearby cameras, if it is called before the shake system.
func (d *ImpulsesData) Add(impulse qcam.Impulse) {
	d.Count++
	impulse.Seed += d.Count
	d.List = append(d.List, impulse)
}

// Impulses is emptied by the shake system.
var Impulses = NewResource("Impulses", ImpulsesData{})

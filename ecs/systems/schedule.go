// Package systems holds the game's systems, one a file, and the [Schedule] that
// runs them. [NewSchedule] lists the whole tick in order.
package systems

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/state/events"
)

// System is one named step of the tick. It reads time and input from
// components.Frame, and keeps its state in components and resources, so that a
// recording replays and a scene starts clean.
type System struct {
	Name string
	Run  func(donburi.World)
}

// Schedule is an ordered list of systems. It holds no game state.
type Schedule struct{ systems []scheduled }

// scheduled is a system or, if it has no Run, one of the camera's stages.
type scheduled struct {
	System
	stage cameraStage
	users bool // the program inserted it
}

// reservedSystems were Quell's when programs could first add their own. Any later name gives way to a program's.
var reservedSystems = []string{
	Window, Inspector, Cursor, Profile, Movement, Opponent, Shove, Physics, Pickups, Respawn, Interpolation, Animation, Propagation,
	Orbit, Recentring, FreeFlight, Follow, Damping, Shoulder, SpringArm, Avoidance, LockOn, Aim, Framing, Zones, Blend, LookAhead,
	Shake, Guard, Fade, Selection,
}

func system(name string, run func(donburi.World)) scheduled {
	return scheduled{System: System{name, run}}
}

// Names returns the systems' names in the order in which they run.
func (s *Schedule) Names() []string {
	names := make([]string, len(s.systems))
	for i, system := range s.systems {
		names[i] = system.Name
	}
	return names
}

// InsertBefore makes system run just before the one called name. If Quell has
// added a system of the same name since its first release, yours gets the name,
// and Quell's runs on with quell_ before it.
func (s *Schedule) InsertBefore(name string, system System) error { return s.insert(name, 0, system) }

// InsertAfter makes system run just after the one called name.
func (s *Schedule) InsertAfter(name string, system System) error { return s.insert(name, 1, system) }

func (s *Schedule) insert(name string, offset int, system System) error {
	index, err := s.find(name)
	namesake := slices.Index(s.Names(), system.Name)
	switch {
	case system.Name == "" || system.Run == nil:
		return errors.New("a system needs a Name and a Run function")
	case namesake >= 0 && (s.systems[namesake].users || slices.Contains(reservedSystems, system.Name)):
		return fmt.Errorf("a system called %q is already scheduled", system.Name)
	case err != nil:
		return err
	case namesake >= 0:
		s.systems[namesake].Name = s.freeName(system.Name)
	}
	// A new list, so that a tick under way finishes on the old one.
	s.systems = slices.Concat(s.systems[:index+offset], []scheduled{{System: system, users: true}}, s.systems[index+offset:])
	return nil
}

// freeName returns what one of Quell's systems is called once a program has taken its name.
func (s *Schedule) freeName(name string) string {
	for slices.Contains(s.Names(), name) {
		name = "quell_" + name
	}
	return name
}

// Remove takes a system out, so that one of your own can do its job.
func (s *Schedule) Remove(name string) error {
	index, err := s.find(name)
	if err == nil {
		s.systems = slices.Concat(s.systems[:index], s.systems[index+1:])
	}
	return err
}

func (s *Schedule) find(name string) (int, error) {
	index := slices.Index(s.Names(), name)
	if index < 0 {
		return 0, fmt.Errorf("no system is called %q; there are: %s", name, strings.Join(s.Names(), ", "))
	}
	return index, nil
}

// Run runs every system once. After each, whatever depended on an entity that
// it removed is removed too.
func (s *Schedule) Run(w donburi.World) {
	relations.Flush(w)
	for rest := s.systems; len(rest) > 0; {
		count := 1
		events.Turn(w, rest[0].Name)
		if rest[0].Run != nil {
			rest[0].Run(w)
		} else {
			for count < len(rest) && rest[count].Run == nil {
				count++
			}
			runStages(w, realDT(w), rest[:count]...)
		}
		rest = rest[count:]
		relations.Flush(w)
	}
	if s.endsWithUsers() {
		catchUp(w)
	}
	events.EndTick(w)
}

// endsWithUsers reports whether one of the program's systems runs after the last of the camera's stages.
func (s *Schedule) endsWithUsers() bool {
	for _, system := range slices.Backward(s.systems) {
		if system.users || system.Run == nil {
			return system.users
		}
	}
	return false
}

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
)

// System is one named step of the tick. It reads time and input from
// components.Frame, and keeps its state in components and resources, so that a
// recording replays and a scene starts clean.
type System struct {
	Name string
	Run  func(donburi.World)
}

// Schedule is an ordered list of systems. It holds no game state.
type Schedule struct{ systems []System }

// Names returns the systems' names in the order in which they run.
func (s *Schedule) Names() []string {
	names := make([]string, len(s.systems))
	for i, system := range s.systems {
		names[i] = system.Name
	}
	return names
}

// InsertBefore makes system run just before the one called name.
func (s *Schedule) InsertBefore(name string, system System) error { return s.insert(name, 0, system) }

// InsertAfter makes system run just after the one called name.
func (s *Schedule) InsertAfter(name string, system System) error { return s.insert(name, 1, system) }

func (s *Schedule) insert(name string, offset int, system System) error {
	names := s.Names()
	index := slices.Index(names, name)
	switch {
	case system.Name == "" || system.Run == nil:
		return errors.New("a system needs a Name and a Run function")
	case slices.Contains(names, system.Name):
		return fmt.Errorf("a system called %q is already scheduled", system.Name)
	case index < 0:
		return fmt.Errorf("no system is called %q; there are: %s", name, strings.Join(names, ", "))
	}
	// A new list, so that a tick under way finishes on the old one.
	s.systems = slices.Concat(s.systems[:index+offset], []System{system}, s.systems[index+offset:])
	return nil
}

// Run runs every system once. After each, whatever depended on an entity that
// it removed is removed too.
func (s *Schedule) Run(w donburi.World) {
	relations.Flush(w)
	for _, system := range s.systems {
		system.Run(w)
		relations.Flush(w)
	}
}

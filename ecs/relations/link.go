// Package relations links entities, keeps both ends of each link readable, and
// despawns what depends on a removed entity.
//
//   - Hierarchy: [SetParent], [Detach], [Parent], [Children], [WorldPose].
//   - Bones: [Attach], which makes a child, and [BonePose].
//   - Camera and target: [SetTarget], [Target], [Cameras]; [Activate] and [ActiveCamera].
//   - Lock-on: [SetLock], [Unlock], [Lock], [LockedBy].
//   - Riding: [Mount], [Dismount], [MountOf], [Riders].
//   - Removal: [Despawn], or plain world.Remove and then [Flush], which the
//     schedule calls after every system.
//
// Children go with their parent, and cameras with their target. A lock or a rider only lets go.
package relations

import (
	"errors"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// The reasons for which a link is refused. Match them with errors.Is.
var (
	ErrGone   = errors.New("the entity has been removed")
	ErrCycle  = errors.New("the link would make an entity depend on itself")
	ErrCamera = errors.New("a gameplay camera sets its own world pose, so it can have no parent or child; give it a target instead")

	errSaddle    = errors.New("the saddle's position is not finite")
	errNotCamera = errors.New("only an entity with the Camera component can have a target or a lock")
)

// relation is a many-to-one link, stored at both ends.
type relation struct {
	one      *donburi.ComponentType[components.LinkData]
	many     *donburi.ComponentType[components.LinksData]
	cascades bool // removing the one removes the many
}

var (
	hierarchy = relation{components.Parent, components.Children, true}
	targeting = relation{components.Target, components.Cameras, true}
	locking   = relation{components.Lock, components.LockedBy, false}
	riding    = relation{components.Mount, components.Riders, false}
)

func (r relation) to(w donburi.World, from donburi.Entity) (donburi.Entity, bool) {
	if link := components.Get(w, from, r.one); link != nil && w.Valid(link.Entity) {
		return link.Entity, true
	}
	return donburi.Null, false
}

// from returns the stored list itself, which changes with the links.
func (r relation) from(w donburi.World, to donburi.Entity) []donburi.Entity {
	if links := components.Get(w, to, r.many); links != nil {
		return links.Entities
	}
	return nil
}

// check says why a link cannot be made. Nothing follows a lock, so one closes no cycle.
func (r relation) check(w donburi.World, from, to donburi.Entity) error {
	switch {
	case !w.Valid(from) || !w.Valid(to):
		return ErrGone
	case from == to || r != locking && dependsOn(w, to, from):
		return ErrCycle
	}
	return nil
}

func (r relation) link(w donburi.World, from, to donburi.Entity) error {
	if err := r.check(w, from, to); err != nil {
		return err
	}
	watch(w)
	r.unlink(w, from)
	components.Ensure(w, from, r.one).Entity = to
	links := components.Ensure(w, to, r.many)
	links.Entities = append(links.Entities, from)
	return nil
}

// unlink changes only data, never an archetype, so it is safe inside a removal hook.
func (r relation) unlink(w donburi.World, from donburi.Entity) {
	link := components.Get(w, from, r.one)
	if link == nil {
		return
	}
	if links := components.Get(w, link.Entity, r.many); links != nil {
		links.Entities = without(links.Entities, from)
	}
	link.Entity = donburi.Null
}

// without searches and closes the gap from the nearer end, so that emptying a list in either order takes linear time.
func without(list []donburi.Entity, entity donburi.Entity) []donburi.Entity {
	for front, back := 0, len(list)-1; front <= back; front, back = front+1, back-1 {
		switch entity {
		case list[back]:
			return slices.Delete(list, back, back+1)
		case list[front]:
			copy(list[1:], list[:front])
			return list[1:]
		}
	}
	return list
}

func isCamera(w donburi.World, entity donburi.Entity) bool {
	return components.Get(w, entity, components.Camera) != nil
}

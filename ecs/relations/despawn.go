package relations

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// removals queues the dependants of removed entities. Removing them inside
// Donburi's hook, or inside a user's query loop, would corrupt its storage.
type removals struct {
	watching bool             `save:"-"`
	doomed   []donburi.Entity `save:"doomed"`
}

var pending = components.NewResource("Removals", removals{})

// watch hooks the world, the first time that anything in it is linked.
func watch(w donburi.World) {
	queue := pending.Of(w)
	if queue.watching {
		return
	}
	queue.watching = true
	w.OnRemove(func(w donburi.World, entity donburi.Entity) {
		leaveSaddle(w, entity)
		for _, r := range [...]relation{hierarchy, targeting, locking} {
			r.unlink(w, entity)
			if r.cascades {
				queue.doomed = append(queue.doomed, r.from(w, entity)...)
			}
		}
	})
}

// Despawn removes an entity with its descendants and the cameras that follow
// any of them, when the current system ends. It is safe inside any loop.
// Outside a tick, follow it with [Flush] to act at once.
func Despawn(w donburi.World, entity donburi.Entity) {
	queue := pending.Of(w)
	queue.doomed = append(queue.doomed, entity)
}

// Flush carries out every removal that is waiting. Never call it inside a
// Donburi query loop or hook.
func Flush(w donburi.World) {
	queue := pending.Of(w)
	if len(queue.doomed) > manyRemovals {
		moveToTheEnd(w, queue.doomed)
	}
	for i := 0; i < len(queue.doomed); i++ { // each removal may queue more
		w.Remove(queue.doomed[i])
	}
	queue.doomed = queue.doomed[:0]
}

// manyRemovals is the number from which searching the lists of children for each costs more than sorting them once.
const manyRemovals = 256

// moveToTheEnd orders each list of children so that the next to be removed is always its last. The others keep their order.
func moveToTheEnd(w donburi.World, doomed []donburi.Entity) {
	leaving, byParent := map[donburi.Entity]bool{}, map[donburi.Entity][]donburi.Entity{}
	for _, entity := range doomed {
		if parent, ok := Parent(w, entity); ok && !leaving[entity] {
			leaving[entity], byParent[parent] = true, append(byParent[parent], entity)
		}
	}
	for parent, last := range byParent {
		slices.Reverse(last)
		links := components.Ensure(w, parent, components.Children)
		links.Entities = append(slices.DeleteFunc(links.Entities, func(e donburi.Entity) bool { return leaving[e] }), last...)
	}
}

package save

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

var relationKinds = []struct {
	one  *donburi.ComponentType[components.LinkData]
	many *donburi.ComponentType[components.LinksData]
	link func(w donburi.World, from, to donburi.Entity) error
}{
	{components.Parent, components.Children, reparent},
	{components.Target, components.Cameras, relations.SetTarget},
	{components.Lock, components.LockedBy, relations.SetLock},
	{components.Mount, components.Riders, remount},
}

// reparent keeps a child on its bone, which SetParent lets go of.
func reparent(w donburi.World, child, parent donburi.Entity) error {
	if bone := components.Get(w, child, components.Bone); bone != nil {
		defer func(saved components.BoneData) { *bone = saved }(*bone)
	}
	return relations.SetParent(w, child, parent)
}

func remount(w donburi.World, rider, mount donburi.Entity) error {
	saddle := components.Ensure(w, rider, components.Saddle)
	saved := *saddle
	err := relations.Mount(w, rider, mount, saved.Position)
	*saddle = saved
	return err
}

// relink makes every link again through package relations, which refuses a loop or a link of the wrong kind.
func relink(w donburi.World) error {
	var links []func() error
	for _, kind := range relationKinds {
		components.Each(w, kind.one, func(_ donburi.Entity, link *components.LinkData) { link.Entity = donburi.Null })
		components.Each(w, kind.many, func(to donburi.Entity, many *components.LinksData) {
			for _, from := range slices.DeleteFunc(many.Entities, func(e donburi.Entity) bool { return !w.Valid(e) }) {
				links = append(links, func() error { return kind.link(w, from, to) })
			}
			many.Entities = nil
		})
	}
	for _, link := range links {
		if err := link(); err != nil {
			return damaged(err)
		}
	}
	return nil
}

package scenes

import (
	"image/color"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/state/registry"
)

// figurePart tells the shapes of Quell's own figure from a game's entities.
var figurePart = registry.Declare(registry.Builtin, donburi.NewComponentType[struct{}]().SetName("FigurePart"))

func markAsFigure(parts []prefab) {
	for i := range parts {
		parts[i].extras = append(parts[i].extras, components.With(figurePart, struct{}{}))
		markAsFigure(parts[i].children)
	}
}

// removeFigure despawns a character's figure, and nothing else.
func removeFigure(w donburi.World, owner donburi.Entity) {
	isMarked := func(child donburi.Entity) bool { return components.Get(w, child, figurePart) != nil }
	children := relations.Children(w, owner)
	if !slices.ContainsFunc(children, isMarked) {
		markOlderFigure(w, owner, character(color.RGBA{}, color.RGBA{}).children)
	}
	for _, child := range children {
		if isMarked(child) && components.Get(w, child, components.Collider) == nil {
			handOver(w, child, owner)
			relations.Despawn(w, child)
		}
	}
}

// handOver moves what a game has hung from a part of the figure to the character, where it is.
func handOver(w donburi.World, part, owner donburi.Entity) {
	for _, camera := range relations.Cameras(w, part) {
		_ = relations.SetTarget(w, camera, owner) // it followed the character already, through the part
	}
	for _, child := range relations.Children(w, part) {
		if components.Get(w, child, figurePart) != nil {
			handOver(w, child, owner)
			continue
		}
		pose := relations.WorldPose(w, child)
		_ = relations.SetParent(w, child, owner) // likewise
		relations.SetWorldPose(w, child, pose)
	}
}

// markOlderFigure marks a figure from a save that has no marks: the first children, if each is of its part's kind.
func markOlderFigure(w donburi.World, owner donburi.Entity, parts []prefab) {
	children := relations.Children(w, owner)
	if len(children) < len(parts) || !slices.EqualFunc(children[:len(parts)], parts, func(child donburi.Entity, part prefab) bool {
		look := components.Get(w, child, components.Appearance)
		return look != nil && look.Shape.Kind() == part.look.Shape.Kind()
	}) {
		return
	}
	for i := range parts {
		components.Ensure(w, children[i], figurePart)
		markOlderFigure(w, children[i], parts[i].children)
	}
}

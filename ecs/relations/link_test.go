package relations_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

func things(count int) (w donburi.World, list []donburi.Entity) {
	w = donburi.NewWorld()
	for range count {
		list = append(list, components.Spawn(w, components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{1, 0, 0}})))
	}
	return w, list
}

func follows(w donburi.World, entity, root donburi.Entity) bool {
	parent, hasParent := relations.Parent(w, entity)
	mount, rides := relations.MountOf(w, entity)
	return entity == root || hasParent && follows(w, parent, root) || rides && follows(w, mount, root)
}

func TestALinkIsRefusedExactlyWhenItClosesACycleOfAnyRelations(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		w, list := things(5)
		for range 12 {
			from, to := list[random.IntN(5)], list[random.IntN(5)]
			cycle := follows(w, to, from)
			var err error
			if random.IntN(2) == 0 {
				err = relations.SetParent(w, from, to)
			} else {
				err = relations.Mount(w, from, to, mgl64.Vec3{})
			}
			if cycle != errors.Is(err, relations.ErrCycle) || !cycle && err != nil {
				t.Fatalf("a link that closes a cycle: %t; got %v", cycle, err)
			}
		}
	}
}

// Each entity has two ways up, so a search that forgets where it has been never ends.
func TestALadderOfRidersWhoAreAlsoChildrenIsChecked(t *testing.T) {
	w, list := things(202)
	for i := 1; i < 200; i++ {
		if err := errors.Join(relations.SetParent(w, list[i], list[i-1]), relations.Mount(w, list[i], list[i-1], mgl64.Vec3{})); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(relations.SetParent(w, list[201], list[200]), relations.SetParent(w, list[200], list[199])); err != nil {
		t.Fatal(err)
	}
}

func TestAPlaceThatIsNotFiniteChangesNothing(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		w, list := things(3)
		rider, saddle := list[0], mgl64.Vec3{0, 1, 0}
		if err := relations.Mount(w, rider, list[1], saddle); err != nil {
			t.Fatal(err)
		}
		err := relations.Mount(w, rider, list[2], mgl64.Vec3{0, bad, 0})
		if mount, _ := relations.MountOf(w, rider); err == nil || mount != list[1] || components.Get(w, rider, components.Saddle).Position != saddle {
			t.Errorf("a saddle at %g gave %v, and the mount %v", bad, err, mount)
		}

		relations.SetWorldPose(w, rider, qcam.Pose{Position: mgl64.Vec3{bad, 0, 0}})
		if at := relations.WorldPose(w, rider).Position; at != (mgl64.Vec3{1, 0, 0}) || len(components.Warnings.Of(w).Current) != 1 {
			t.Errorf("a pose at %g left it at %v, with the warnings %q", bad, at, components.Warnings.Of(w).Current)
		}

		_ = relations.SetParent(w, list[2], list[1])
		components.Get(w, list[1], components.Transform).Position[0] = bad
		relations.Detach(w, list[2])
		relations.Dismount(w, rider)
		if !relations.WorldPose(w, list[2]).Finite() || !relations.WorldPose(w, rider).Finite() {
			t.Errorf("a child or a rider took %g with it", bad)
		}
	}
}

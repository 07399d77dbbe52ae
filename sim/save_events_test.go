package sim_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

var sightings = components.NewResource("Sightings", [3]int{})

func TestEachSystemSeesAPickupOnceWhereverTheSaveIsMade(t *testing.T) {
	places := [...]string{systems.Window, systems.Movement, systems.Events}
	for _, place := range []string{systems.Window, systems.Pickups, systems.Events} {
		for delay := range 3 { // ticks from the pickup to the save
			r, path := onFloor(t, "[[pickup]]\nat = [0, 0, -1.5]"), filepath.Join(t.TempDir(), "game.save")
			for i, name := range places {
				r.after(name, func(w donburi.World) {
					for _, event := range components.Events.Of(w).List {
						if event.Kind == components.PickedUp {
							sightings.Of(w)[i]++
						}
					}
				})
			}
			since := 0
			r.after(place, func(w donburi.World) {
				if gem, _ := components.First(w, components.Pickup); gem == donburi.Null {
					if since++; since == delay+1 {
						r.must(r.Save(path))
					}
				}
			})
			r.Play("wait 0.1; teleport 0 0 -1; wait 0.2")
			live := *sightings.Of(r.World())
			r.must(r.Load(path))
			r.must(r.Load(r.saved())) // what is owed outlasts another save
			r.Play("wait 0.2")
			if loaded := *sightings.Of(r.World()); live != [3]int{1, 1, 1} || loaded != live {
				t.Errorf("saved after %s, %d ticks on: seen %v times, and after the load %v", place, delay, live, loaded)
			}
		}
	}
}

func (r *rig) events() (list []string) {
	for _, event := range components.Events.Of(r.World()).List {
		list = append(list, fmt.Sprint(event.Kind, event.Name, event.Position))
	}
	return slices.Sorted(slices.Values(list))
}

func TestAGameLoadedOnAnyTickGoesOnWithTheSameBits(t *testing.T) {
	level := floorWith(t, block("zone", vec{}, vec{30, 30, 30}, "profile = 'shoulder'"), "[[pickup]]\nat = [0, 0, -1.5]",
		block("box", vec{}, vec{3, 3, 3}, "sensor = true", "name = 'inner'"), block("box", vec{}, vec{9, 5, 9}, "sensor = true", "name = 'outer'"))
	kept, loaded := start(t, sim.Options{Level: level, Profile: "guarded"}), start(t, sim.Options{Level: level, Profile: "guarded"})
	shook := false
	for tick := range 190 {
		loaded.must(loaded.Load(loaded.saved()))
		for _, r := range []*rig{kept, loaded} {
			if tick%85 == 5 {
				r.Teleport(vec{0, 12, -1})
			}
			r.Play("tick")
		}
		shook = shook || components.Impulses.Of(kept.World()).Count == 2
		if !reflect.DeepEqual(kept.line(), loaded.line()) || !slices.Equal(kept.events(), loaded.events()) {
			t.Fatalf("tick %d: kept %v %v, loaded %v %v", tick, kept.line().Camera, kept.events(), loaded.line().Camera, loaded.events())
		}
	}
	loaded.expect(shook && loaded.log.Len() == 0, "it landed hard twice, with no warning: "+loaded.log.String())
}

func TestEveryPlayThatIsAcceptedEnds(t *testing.T) {
	despawn := func(r *rig) { relations.Despawn(r.World(), r.player()) }
	for name, c := range map[string]struct {
		then func(r *rig)
		want string
	}{
		"it runs out":            {func(*rig) {}, "[opening]"},
		"the player despawns":    {despawn, "[opening]"},
		"there is no player":     {func(r *rig) { despawn(r); r.Play("tick"); r.must(r.PlayShot("above")) }, "[opening above]"},
		"a save comes between":   {func(r *rig) { despawn(r); relations.Flush(r.World()); r.must(r.Load(r.saved())) }, "[opening]"},
		"another takes over":     {func(r *rig) { r.must(r.PlayShot("Approach")) }, "[opening approach]"},
		"it starts again":        {func(r *rig) { r.must(r.PlayShot("opening")) }, "[opening opening]"},
		"the scene starts again": {func(r *rig) { r.must(r.SwitchScene(r.SceneName())) }, "[opening]"},
		"the target is lost": {func(r *rig) {
			r.World().Entry(r.player()).RemoveComponent(components.WorldTransform)
			r.World().Entry(r.player()).RemoveComponent(components.Transform)
		}, "[opening]"},
		"the camera is told": {func(r *rig) {
			components.EditCamera(r.World(), r.camera(), func(c *qcam.Camera) { c.Play("approach") })
		}, "[opening approach]"},
	} {
		r := onFloor(t, authoredLevel)
		var ended []string
		r.after(systems.Window, func(w donburi.World) {
			for _, event := range components.Events.Of(w).List {
				if event.Kind == components.ShotEnded {
					ended = append(ended, event.Name)
				}
			}
		})
		r.Play("play opening; wait 0.5")
		c.then(r)
		if r.Play("wait 9"); fmt.Sprint(ended) != c.want {
			t.Errorf("%s: %v ended, want %s", name, ended, c.want)
		}
	}
}

package qcam_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

func TestALevelOfMapsGivesAZoneOrATakeWithNoLensTheCamerasOwn(t *testing.T) {
	b := newBooth(t, qcam.NewGuardedCamera())
	b.Orbit.Config.FOV = 70
	zone := b.box(zoned, vec{0, 0, -5}, vec{8, 8, 8})
	b.in.Level.Zones = map[uint64]qcam.Zone{zone: {Eye: watcher.Eye}}
	b.near("the way to the zone's eye", b.fromWatcher(-1.5, 40), 0, 1e-9)
	b.near("its field of view", b.view.FOV, 70, 1e-9)

	b.in.Level.Sequences = map[string]*qcam.Sequence{"gate": {Takes: []qcam.Take{{Eye: vec{0, 9, 0}, LookAtName: "east"}}}}
	b.in.Level.Places = map[string]vec{"east": {5, 9, 0}}
	b.Play("gate")
	b.near("the take's field of view", b.run(2).FOV, 70, 1e-9)
	b.near("its way east", b.view.Forward()[0], 1, 1e-9)

	b.in.Level.Sequences["gate"].Takes[0].FOV = 200
	if issues := b.Update(b.in, b.scenery(), tick).Issues; len(issues) == 0 || !strings.Contains(issues[0].Error(), "field of view is 200") {
		t.Errorf("a field of view of 200 gave %v", issues)
	}
}

func TestWhatOnlyFadesNeedsNoFilter(t *testing.T) {
	const leaves qcam.Layers = 64
	b := newBooth(t, qcam.NewGuardedCamera())
	bush := b.box(leaves, vec{0, 1, 3}, vec{2, 2, 1})
	b.in.Level.FadeOnlyLayers = leaves
	b.near("the arm", b.run(30).ArmLength(), 6, 1e-6)
	if fades := b.Fades(); len(fades) != 1 || fades[0].Owner != bush {
		t.Errorf("the fades are %v", fades)
	}
}

func TestEditsOutlastAZonesProfile(t *testing.T) {
	for _, ownIsKnown := range []bool{true, false} {
		b, lent := newBooth(t, qcam.NewGuardedCamera()), qcam.NewCamera()
		own := b.Camera
		lent.Arm.Length = 3
		b.in.Level.Zones = map[uint64]qcam.Zone{b.box(zoned, vec{0, 0, -5}, vec{8, 8, 8}): {Profile: "near"}}
		b.in.Level.Profiles = map[string]*qcam.Camera{"near": &lent}
		if ownIsKnown {
			b.in.Level.Profiles["guarded"] = &own
		}
		b.Arm.Length, b.Guard.Config.Margin = 8, 0.1
		want := b.Camera
		b.in.Feet[2] = -1.5
		b.near("the arm inside", b.run(60).ArmLength(), 3, 1e-6)
		b.near("the guard's margin inside", b.Guard.Config.Margin, 0.1, 0)

		b.Orbit.Config.InvertY, want.Orbit.Config.InvertY = true, true
		if ownIsKnown { // as when its file is reloaded
			own.Aim.Config.Zoom, want.Aim.Config.Zoom = 2, 2
		}
		saved, _ := b.MarshalBinary()
		if err := b.UnmarshalBinary(saved); err != nil {
			t.Fatal(err)
		}
		b.in.Feet[2] = 0
		b.near("the arm outside", b.run(120).ArmLength(), 8, 1e-3)
		for key, value := range want.Settings() {
			if got := b.Settings()[key]; got != value {
				t.Errorf("own profile known: %v; %s is %s, want %s", ownIsKnown, key, got, value)
			}
		}
	}
}

func TestATargetThatBlocksItsOwnArmIsAnIssue(t *testing.T) {
	var world collide.World
	hollow, _ := world.Add(collide.Collider{Shape: collide.Capsule(0.4, 1.8), Owner: 7})
	_, _ = world.Add(collide.Collider{Shape: collide.Capsule(0.4, 1.8), Pose: qcam.Pose{Position: vec{20, 0.9, 0}}, Owner: 7})
	stretch := mgl64.Translate3D(0, 0.9, 0)
	stretch[0] = 1.2 // which makes it a mesh
	if err := world.Place(hollow, stretch); err != nil {
		t.Fatal(err)
	}
	for _, fresh := range []qcam.Camera{qcam.NewCamera(), qcam.NewGuardedCamera(), qcam.NewAgileCamera()} {
		for _, feet := range []vec{{}, {20, 0, 0}} {
			for _, ignore := range [][]uint64{nil, {7}} {
				c := fresh
				view := c.Update(qcam.CameraInput{Feet: feet, Aspect: 1}, qcam.Scenery{World: &world, Filter: qcam.Filter{Ignore: ignore}}, tick)
				if view.Issues.Has(qcam.TargetInCollider) != (ignore == nil) || !view.Valid() {
					t.Errorf("%q at %v, ignoring %v, has the issues %v", fresh.Profile, feet, ignore, view.Issues)
				}
			}
		}
	}
}

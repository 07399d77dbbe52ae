package qcam_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

var watcher = qcam.Zone{Eye: vec{6, 5, 4}, FOV: 50, BlendTime: 0.5}

// zonedAhead has zones that all reach from z = −1 to z = −9.
func zonedAhead(t *testing.T, zones ...qcam.Zone) *booth {
	b, byOwner := newBooth(t, qcam.NewGuardedCamera()), map[uint64]qcam.Zone{}
	for _, zone := range zones {
		byOwner[b.box(zoned, vec{0, 0, -5}, vec{8, 8, 8})] = zone
	}
	b.in.Level.Zone = func(owner uint64) (qcam.Zone, bool) { zone, ok := byOwner[owner]; return zone, ok }
	b.run(1)
	return b
}

func (b *booth) fromWatcher(z float64, ticks int) float64 {
	b.in.Feet[2] = z
	return b.run(ticks).Position.Sub(watcher.Eye).Len()
}

func TestAFixedZoneHoldsUntilTheTargetIsPastItsMargin(t *testing.T) {
	b := zonedAhead(t, watcher)
	b.near("the way to the fixed eye, inside", b.fromWatcher(-1.5, 40), 0, 1e-9)
	b.near("and just outside", b.fromWatcher(-0.7, 40), 0, 1e-9)
	b.fromWatcher(0, 60)
	b.near("the arm, well outside", b.view.ArmLength(), 6, 1e-3)
	b.near("the yaw, which faces the way of travel", b.view.Forward()[2], 1, 1e-6)
}

func TestLookInputDoesNotTurnTheOrbitBehindAFixedCamera(t *testing.T) {
	b := zonedAhead(t, watcher)
	b.fromWatcher(-1.5, 1)
	before := b.Orbit.State
	b.in.Mouse[0], b.in.Stick[1], b.in.Wheel = 30, 1, 1
	if b.run(5); b.Orbit.State != before {
		t.Errorf("the orbit went from %+v to %+v", before, b.Orbit.State)
	}
}

func TestOfTwoZonesTheOneOfHigherPriorityIsShown(t *testing.T) {
	lesser := qcam.Zone{Eye: vec{-6, 5, 4}, FOV: 50, Priority: -1}
	for _, b := range []*booth{zonedAhead(t, lesser, watcher), zonedAhead(t, watcher, lesser)} {
		b.near("the way to its eye", b.fromWatcher(-1.5, 40), 0, 1e-9)
	}
}

func TestAZoneBlendsWhereTheWayIsClearAndOtherwiseCuts(t *testing.T) {
	open, walled := zonedAhead(t, watcher), zonedAhead(t, watcher)
	walled.box(solid, vec{2.5, 0, 4}, vec{0.2, 20, 4})
	open.near("the way left after a tick in the open", open.fromWatcher(-1.5, 1), 7.4, 0.5)
	walled.near("and with a wall between", walled.fromWatcher(-1.5, 1), 0, 1e-9)
}

func TestAZoneLendsAProfileBehindThePlayersGuardAndTakesItBack(t *testing.T) {
	b, lent := zonedAhead(t, qcam.Zone{Profile: "near"}), qcam.NewCamera()
	own := b.Camera
	lent.Arm.Length = 3
	b.in.Level.Profile = func(name string) *qcam.Camera { return map[string]*qcam.Camera{"guarded": &own, "near": &lent}[name] }
	b.in.Feet[2] = -1.5
	b.near("the arm, as the blend starts", b.run(3).ArmLength(), 6, 0.5)
	b.near("the arm inside", b.run(40).ArmLength(), 3, 1e-6)
	if !b.Guard.Enabled || b.Profile != "near" {
		t.Errorf("inside, the profile is %q, and the guard is on: %v", b.Profile, b.Guard.Enabled)
	}
	b.in.Feet[2] = 0
	b.near("the arm outside", b.run(90).ArmLength(), 6, 1e-3)
}

func TestAHeldDirectionKeepsItsMeaningIntoAFixedCamera(t *testing.T) {
	b, forward := zonedAhead(t, watcher), mgl64.Vec2{0, 1}
	b.step = vec{0, 0, -4 * tick}
	b.after = func() { b.near("the walk's z", b.Steer(forward, b.in, tick).Move[2], -1, 1e-9) }
	b.near("the way to the fixed eye", b.run(60).Position.Sub(watcher.Eye).Len(), 0, 1e-9)
}

func TestAFixedCameraWaitsWhileADoorBesideTheTargetIsInItsWay(t *testing.T) {
	b := zonedAhead(t, watcher)
	b.box(solid, vec{0.8, 1.5, 0}, vec{0.1, 3, 3})
	b.fromWatcher(-1.5, 40)
	b.near("the arm, beside the door", b.view.ArmLength(), 6, 1e-3)
	b.near("the way to the fixed eye, past the door", b.fromWatcher(-4, 90), 0, 1e-9)
}

func TestWalkingPastADoorIntoAFixedCameraNeverShortensTheArm(t *testing.T) {
	for _, speed := range []float64{0.5, 2, 8} {
		b := zonedAhead(t, watcher)
		b.box(solid, vec{0.8, 1.5, 0}, vec{0.1, 3, 3})
		b.step = vec{0, 0, -speed * tick}
		b.after = func() {
			if winner, _ := b.Manager.Winner(); winner.Type == "fixed" && b.Context.Report.Blocked && b.Context.Report.Target < 2 {
				t.Fatalf("at %g m/s, the fixed camera heads for %.2f m", speed, b.Context.Report.Target)
			}
		}
		b.run(int(4 / speed / tick))
		b.step = vec{}
		b.near("the way to the fixed eye", b.run(90).Position.Sub(watcher.Eye).Len(), 0, 1e-9)
	}
}

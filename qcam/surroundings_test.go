package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

func TestTheArmComesInAheadOfAGateOrADoor(t *testing.T) {
	ease := func(share float64) float64 { share = min(max(share, 0), 1); return share * share * (3 - 2*share) }
	for _, c := range []struct {
		name             string
		seconds, fastest float64
		from             vec     // where it starts, from where it closes
		swing            float64 // degrees
	}{
		{"gate", 1, 17, vec{0, 4, 0}, 0}, {"slow gate", 3, 10, vec{0, 4, 0}, 0}, {"quick gate", 0.5, 30, vec{0, 4, 0}, 0},
		{"sliding door", 1, 17, vec{-4, 0, 0}, 0}, {"swinging door", 1, 17, vec{}, -90},
	} {
		atEachRate(t, func(newFilm func() *film) {
			f := newFilm()
			hinge := func(now float64) (vec, float64) {
				open := 1 - ease(now/c.seconds)
				return vec{-2, 2, 2.5}.Add(c.from.Mul(open)), c.swing * open
			}
			pose := func(now float64) qcam.Pose {
				at, yaw := hinge(now)
				turn := qcam.Angles{Yaw: yaw}.Rotation()
				return qcam.Pose{Position: at.Add(turn.Rotate(vec{2, 0, 0})), Rotation: turn}
			}
			id, _ := f.world.Add(collide.Collider{Shape: collide.Box(vec{4, 4, 0.3}), Pose: pose(0), Layers: solid, Owner: 9})
			f.play(0.2, nil)
			f.play(c.seconds+2, func(now float64) {
				f.require(f.speed < c.fastest && (f.speed*f.dt < 0.5 || c.seconds < 1) && f.view.Position[1] > 0.9, "%s: at %.2f s the eye is at %.2f, at %.1f m/s", c.name, now, f.view.Position, f.speed)
				at, yaw := hinge(now)
				was, wasYaw := hinge(now - f.dt)
				f.require(f.world.Move(id, pose(now)) == nil, "it does not move")
				f.in.Movers = []qcam.Mover{{Owner: 9, Position: at, Radius: 5, Velocity: at.Sub(was).Mul(1 / f.dt), Spin: vec{0, (yaw - wasYaw) / f.dt, 0}}}
			})
			f.require(f.view.Position[2] > 1.5 && f.view.Position[2] < 2.35, "%s: the eye ends at %.2f", c.name, f.view.Position)
			f.world.Remove(id)
			f.play(6, nil)
			f.near("the arm, once it has gone", f.view.ArmLength(), 6, 0.01)
		})
	}
}

func TestTheEyeStaysOutOfWaterUntilTheTargetIsUnder(t *testing.T) {
	const wet = 8
	sheet, _ := collide.NewMesh([]collide.Triangle{{{-90, 0, -90}, {0, 0, 90}, {90, 0, -90}}})
	for _, water := range []collide.Collider{
		{Shape: collide.Box(vec{90, 6, 90}), Pose: qcam.Pose{Position: vec{0, 3, 0}}}, {Shape: sheet.Shape(), Pose: qcam.Pose{Position: vec{0, 6, 0}}},
	} {
		atEachRate(t, func(newFilm func() *film) {
			f := newFilm()
			water.Layers, water.Owner, water.Sensor = wet, 9, true
			_, err := f.world.Add(water)
			f.require(err == nil, "%v", err)
			f.in.Level.WaterLayers, f.in.Feet[1] = wet, 6
			f.play(0.1, nil)
			f.in.Stick = mgl64.Vec2{0, -0.5}
			f.play(3, func(now float64) {
				f.in.Feet[1] = max(6-now, 4.4)
				f.require(f.view.Position[1] > 6.1 && !f.Underwater() && f.speed < 9, "wading, the eye is at %.2f, at %.1f m/s", f.view.Position, f.speed)
				f.require(f.view.Position.Sub(f.chest()).Len() > 2 && f.shows(f.chest()), "the target is lost at %.2f s", now)
			})
			f.in.Stick = mgl64.Vec2{0, 0.5}
			for _, depth := range []float64{2, 1} {
				f.play(2, func(float64) {
					f.in.Feet[1] += min(max(6-depth-f.in.Feet[1], -f.dt), f.dt)
					f.require(f.speed < 14, "the eye moves at %.1f m/s", f.speed)
				})
				f.require(f.Underwater() == (depth > 1.8) && f.Underwater() == (f.view.Position[1] < 6), "%g m deep, the eye is at %.2f", depth, f.view.Position)
			}
		})
	}
}

func TestTheArmFollowsTheTargetsSize(t *testing.T) {
	atEachRate(t, func(newFilm func() *film) {
		for _, height := range []float64{0.2, 0.4, 1, 7} {
			f := newFilm()
			f.in.Height = height
			f.play(0.5, nil)
			f.near("the arm", f.view.ArmLength(), 6*height/1.8, 1e-6)
			f.near("the pivot's height", f.view.Pivot[1], 1.4*height/1.8, 1e-6)
			f.play(1, func(now float64) { // it runs at the eye, as quickly as a person
				f.require(f.view.Position.Sub(f.Context.Anchor()).Len() > 5*height/1.8, "%g m tall, it catches the eye up", height)
				f.in.Feet[2] = 8 * now
			})
		}
	})
}

func TestACrouchSinksTheViewAndKeepsTheArm(t *testing.T) {
	atEachRate(t, func(newFilm func() *film) {
		f := newFilm()
		f.play(0.1, nil)
		for _, height := range []float64{0.9, 1.8} {
			f.in.Height = height
			f.play(1.5, func(float64) { f.require(f.speed < 3, "the eye moves at %.1f m/s", f.speed) })
			f.near("the pivot's height", f.view.Pivot[1], 1.4*height/1.8, 1e-3)
			f.near("the arm", f.view.ArmLength(), 6, 1e-6)
		}
		f.box(solid, vec{0, 2, -10.5}, vec{9, 2, 20})
		f.in.Height = 0.9
		f.play(4, func(now float64) {
			f.in.Feet[2] = -2.5 * now
			f.require(f.Context.Anchor()[1] < 1 || f.in.Feet[2] > -0.5, "the chest is in the vent's roof")
		})
		f.require(f.view.Position[1] < 1 && f.shows(vec{0, 0.5, -20.5}), "the way out is not shown from %.2f", f.view.Position)
		f.require(f.view.Position.Sub(f.Context.Anchor()).Len() > 1.5 || len(f.Fades()) > 0, "the target hides the way out")
		f.in.Feet, f.in.Height = vec{}, 0.45
		f.play(3, nil)
		f.near("the arm of a target that has shrunk", f.view.ArmLength(), 1.5, 0.01)
	})
}

func TestAViewsWidthSuitsItsShape(t *testing.T) {
	for _, c := range []struct {
		aspect      float64
		split       bool
		least, most float64 // degrees across; 0 for a field of 60° as set
	}{
		{8.0 / 9, true, 70, 115}, {2.0 / 3, true, 70, 115}, {32.0 / 9, true, 70, 115}, {64.0 / 9, true, 70, 115}, {16.0 / 9, true, 0, 0},
		{9.0 / 21, false, 50, 60}, {9.0 / 16, false, 50, 60}, {48.0 / 9, false, 120, 128.1}, {4.0 / 3, false, 0, 0}, {32.0 / 9, false, 0, 0},
	} {
		for _, camera := range []qcam.Camera{qcam.NewCamera(), qcam.NewGuardedCamera()} {
			f := &film{booth: newBooth(t, camera), dt: tick}
			f.in.Aspect, f.in.Split = c.aspect, c.split
			f.play(0.1, nil)
			width := mgl64.RadToDeg(2 * math.Atan(c.aspect*math.Tan(mgl64.DegToRad(f.view.FOV)/2)))
			f.require(c.most == 0 && f.view.FOV == 60 || width >= c.least && width <= c.most, "%+v: it is %.1f° wide", c, width)
			f.in.Aim = true
			f.play(1, nil)
			f.require(f.shows(f.chest()), "%+v: aiming loses the target", c)
		}
	}
}

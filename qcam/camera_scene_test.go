package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	tick                             = 1.0 / 60
	solid, fading, zoned qcam.Layers = 1, 2, 4
)

// yard is one scene, written in metres with Y up and built in any space: walls,
// pillars, a post that fades, two zones and an enemy, and a walk past them all.
type yard struct {
	space   qcam.Space
	origin  vec
	world   collide.World
	level   qcam.Level
	enemies []qcam.Enemy
	blow    []qcam.Impulse
}

// direction takes a direction from metres with Y up into the yard's space.
func (y *yard) direction(v vec) vec {
	if y.space.Up == (vec{}) {
		return v
	}
	right := y.space.Forward.Cross(y.space.Up)
	if y.space.LeftHanded {
		right = right.Mul(-1)
	}
	return right.Mul(v[0]).Add(y.space.Up.Mul(v[1])).Sub(y.space.Forward.Mul(v[2]))
}

func (y *yard) units() float64  { return max(y.space.UnitsPerMetre, 1) }
func (y *yard) point(v vec) vec { return y.direction(v).Mul(y.units()).Add(y.origin) }

func newYard(space qcam.Space, origin vec) *yard {
	y := &yard{space: space, origin: origin}
	for owner, b := range []struct {
		centre, size vec
		layers       qcam.Layers
	}{
		{vec{0, -0.5, 0}, vec{90, 1, 90}, solid}, {vec{0, 2, 4.1}, vec{14, 4, 0.4}, solid}, {vec{-6.3, 2, -3.2}, vec{1, 4, 1}, solid},
		{vec{5.2, 2, -5.1}, vec{1.3, 4, 1.1}, solid}, {vec{3, 2, 2}, vec{0.3, 4, 0.3}, fading},
		{vec{-9, 2, 0}, vec{3, 4, 9}, zoned}, {vec{9, 2, 0}, vec{4, 4, 9}, zoned},
	} {
		size := y.direction(b.size).Mul(y.units())
		_, err := y.world.Add(collide.Collider{
			Shape: collide.Box(vec{math.Abs(size[0]), math.Abs(size[1]), math.Abs(size[2])}), Pose: qcam.Pose{Position: y.point(b.centre)},
			Layers: b.layers, Owner: uint64(owner + 1), Sensor: b.layers == zoned,
		})
		if err != nil {
			panic(err)
		}
	}
	guarded, agile, near := qcam.NewGuardedCamera(), qcam.NewAgileCamera(), qcam.NewGuardedCamera()
	near.Arm.Length, near.Shoulder.Config.Offset = 2.5, 0.6
	zones := map[uint64]qcam.Zone{6: {Eye: y.point(vec{-14, 4, -6}), FOV: 50, BlendTime: 0.5}, 7: {Profile: "near"}}
	profiles := map[string]*qcam.Camera{"guarded": &guarded, "agile": &agile, "near": &near}
	y.level = qcam.Level{
		FadeLayers: fading, ZoneLayers: zoned,
		Zone:    func(owner uint64) (qcam.Zone, bool) { zone, ok := zones[owner]; return zone, ok },
		Profile: func(name string) *qcam.Camera { return profiles[name] },
	}
	y.enemies = []qcam.Enemy{{Owner: 99, Position: y.point(vec{1, 1, -9}), Radius: y.units()}}
	y.blow = []qcam.Impulse{{Position: y.point(vec{}), Strength: 1}}
	return y
}

func (y *yard) scenery() qcam.Scenery {
	return qcam.Scenery{World: &y.world, Filter: qcam.Filter{Exclude: fading}}
}

const yardTicks = 900

func (y *yard) input(n int) qcam.CameraInput {
	time := float64(n) * tick
	in := qcam.CameraInput{
		Target: 50, Feet: y.point(vec{10 * math.Sin(time/2), 0, 2 * math.Sin(time*0.9)}), Height: 1.8 * y.units(), Aspect: 16.0 / 9,
		Velocity: y.direction(vec{5 * math.Cos(time/2), 0, 0}).Mul(y.units()),
		Mouse:    mgl64.Vec2{6 * math.Sin(time*1.3), math.Cos(time * 2)},
		Aim:      n > 700 && n < 760, SwapShoulder: n == 730, LockOn: n == 5 || n == 60, Enemies: y.enemies, Level: y.level,
	}
	if n == 350 {
		in.Impulses = y.blow
	}
	return in
}

// underEachCamera runs a test of the yard with the guarded camera, and with the agile one.
func underEachCamera(t *testing.T, test func(*testing.T, qcam.Camera)) {
	for _, fresh := range []qcam.Camera{qcam.NewGuardedCamera(), qcam.NewAgileCamera()} {
		t.Run(fresh.Profile, func(t *testing.T) { test(t, fresh) })
	}
}

// camera returns c in the yard's space.
func (y *yard) camera(c qcam.Camera) qcam.Camera {
	c.Space = y.space
	return c
}

// Replay runs a walk through qcam in Go, for the package's checks to compare with.
// It reads the walk as JSON, and prints each view and the milliseconds that each hundred updates took.
package main

import (
	"encoding/json"
	"log"
	"os"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

type walk struct {
	Profile string
	Meshes  []struct {
		Positions []float32
		Matrix    mgl64.Mat4
		Fades     bool
	}
	Frames []struct {
		Feet          mgl64.Vec3
		Mouse         mgl64.Vec2
		Aspect        float64
		Airborne, Aim bool
	}
}

type view struct {
	Position   mgl64.Vec3 `json:"position"`
	Quaternion mgl64.Vec4 `json:"quaternion"`
	FOV        float64    `json:"fov"`
	Near       float64    `json:"near"`
	Fades      int        `json:"fades"`
}

const fading qcam.Layers = 1

func main() {
	var w walk
	check(json.NewDecoder(os.Stdin).Decode(&w))
	camera, err := profile.Load(w.Profile)
	check(err)
	scenery := qcam.Scenery{World: w.build()}
	views := make([]view, len(w.Frames))
	laps, start := []float64{}, time.Now()
	for i, f := range w.Frames {
		in := qcam.CameraInput{Feet: f.Feet, Mouse: f.Mouse, Aspect: f.Aspect, Airborne: f.Airborne, Aim: f.Aim, Level: qcam.Level{FadeOnlyLayers: fading}}
		v := camera.Update(in, scenery, 1.0/60)
		views[i] = view{v.Position, v.Rotation.V.Vec4(v.Rotation.W), v.FOV, v.Near, len(camera.Fades())}
		if i%100 == 99 {
			laps, start = append(laps, time.Since(start).Seconds()*1000), time.Now()
		}
	}
	check(json.NewEncoder(os.Stdout).Encode(struct {
		Laps  []float64 `json:"laps"`
		Views []view    `json:"views"`
	}{laps, views}))
}

func (w *walk) build() *collide.World {
	var world collide.World
	for i, m := range w.Meshes {
		mesh, err := collide.NewUnindexedMesh(m.Positions)
		check(err)
		collider := collide.Collider{Shape: mesh.Shape(), Owner: uint64(i + 1)}
		if m.Fades {
			collider.Layers = fading
		}
		id, err := world.Add(collider)
		check(err)
		check(world.Place(id, m.Matrix))
	}
	return &world
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

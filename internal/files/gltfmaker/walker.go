package gltfmaker

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Walker is a biped of boxes, 1.8 units tall, whose planted foot moves at a known speed.
// The zero value faces +Z, and has an idle, a walk at 1.2 units a second and a run at 4.
type Walker struct {
	Yaw       float32  // degrees by which it is turned
	Unit      float32  // a factor on its size; 0 means 1
	Travels   bool     // its clips carry it forward
	Axe       bool     // its hand holds a pole that reaches above its head and below its feet
	NoMesh    bool     // the file has only bones and clips
	Prefix    string   // before each bone's name
	ClipNames []string // of the idle, the walk and the run; "" leaves one out
}

// GLB returns the file.
func (w Walker) GLB() []byte {
	var f File
	bones := []struct {
		name       string
		at         mgl32.Vec3 // in its parent
		children   []int
		from, size mgl32.Vec3 // of its box
	}{
		{"hips", mgl32.Vec3{0, 1, 0}, []int{1, 2, 3, 4}, mgl32.Vec3{-0.2, 0, -0.1}, mgl32.Vec3{0.4, 0.8, 0.2}},
		{"leg1", mgl32.Vec3{0.1, -0.1, 0}, []int{5}, mgl32.Vec3{-0.05, -0.5, -0.05}, mgl32.Vec3{0.1, 0.5, 0.1}},
		{"leg2", mgl32.Vec3{-0.1, -0.1, 0}, []int{6}, mgl32.Vec3{-0.05, -0.5, -0.05}, mgl32.Vec3{0.1, 0.5, 0.1}},
		{"arm1", mgl32.Vec3{0.3, 0.4, 0}, nil, mgl32.Vec3{-0.05, -0.5, -0.05}, mgl32.Vec3{0.1, 0.5, 0.1}},
		{"arm2", mgl32.Vec3{-0.3, 0.4, 0}, nil, mgl32.Vec3{-0.05, -0.5, -0.05}, mgl32.Vec3{0.1, 0.5, 0.1}},
		{"foot1", mgl32.Vec3{0, -0.8, 0}, nil, mgl32.Vec3{-0.05, -0.1, -0.05}, mgl32.Vec3{0.1, 0.1, 0.25}},
		{"foot2", mgl32.Vec3{0, -0.8, 0}, nil, mgl32.Vec3{-0.05, -0.1, -0.05}, mgl32.Vec3{0.1, 0.1, 0.25}},
	}
	if w.Axe {
		bones[4].from[1], bones[4].size[1] = -2, 4
	}
	for _, bone := range bones {
		node := Object{"name": w.Prefix + bone.name, "translation": bone.at, "children": bone.children}
		if !w.NoMesh {
			node["mesh"] = f.Mesh(f.box(bone.from, bone.size))
		}
		f.Add("nodes", node)
	}
	turn, unit := mgl32.QuatRotate(mgl32.DegToRad(w.Yaw), mgl32.Vec3{0, 1, 0}), cmp.Or(w.Unit, 1)
	f.Add("nodes", Object{"name": "root", "children": []int{0}, "rotation": turn.V.Vec4(turn.W), "scale": mgl32.Vec3{unit, unit, unit}})
	if w.ClipNames == nil {
		w.ClipNames = []string{"Idle", "Walk", "Run"}
	}
	for i, name := range w.ClipNames {
		if name != "" {
			f.Clip(name, w.stride([]float32{0, 1.2, 4}[i], []float32{1, 1, 0.5}[i])...)
		}
	}
	return f.GLB()
}

// stride slides each foot back along the ground for half of the time, and lifts it forward for the rest.
func (w Walker) stride(speed, seconds float32) []Track {
	const keys = 16
	tracks := []Track{{Node: 0, Path: "translation"}, {Node: 5, Path: "translation"}, {Node: 6, Path: "translation"}}
	for key := range keys + 1 {
		time := seconds * float32(key) / keys
		for i := range tracks {
			phase := math.Mod(float64(key)/keys+float64(i)/2, 1)
			at := mgl32.Vec3{0, -0.8 + min(speed, 0.2)*float32(max(-math.Sin(2*math.Pi*phase), 0)), speed * seconds * float32(math.Abs(phase-0.5)-0.25)}
			if i == 0 {
				at = mgl32.Vec3{0, 1, 0}
			}
			if i == 0 && w.Travels {
				at[2] = speed * time
			}
			tracks[i].Times, tracks[i].Values = append(tracks[i].Times, time), append(tracks[i].Values, at[:]...)
		}
	}
	return tracks
}

func (f *File) box(from, size mgl32.Vec3) Object {
	var positions []float32
	for corner := range 8 {
		for k := range 3 {
			positions = append(positions, from[k]+size[k]*float32(corner>>k&1))
		}
	}
	return Object{"attributes": Object{"POSITION": f.Floats("VEC3", positions...)}, "indices": f.Shorts("SCALAR",
		0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5)}
}

package gltfmaker

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Creature returns a textured, skinned toadstool 2 units tall that faces +Z, with
// the clips Idle, Walk and Strike. It has 2 × sides × rings triangles.
func Creature(sides, rings int) []byte {
	const joints = 3 // one above the other, a unit apart
	var f File
	var positions, normals, uvs, weights []float32
	var bones, indices []uint16
	for ring := range rings + 1 {
		share := float64(ring) / float64(rings)
		at := outline(share)
		slope := outline(min(share+0.01, 1)).Sub(outline(max(share-0.01, 0))).Normalize()
		lower := min(math.Floor(at[1]), joints-2)
		for side := range sides + 1 {
			around := float64(side) / float64(sides)
			sin, cos := math.Sincos(2 * math.Pi * (around - 0.5))
			positions = append(positions, float32(at[0]*sin), float32(at[1]), float32(at[0]*cos))
			normals = append(normals, float32(slope[1]*sin), float32(-slope[0]), float32(slope[1]*cos))
			uvs = append(uvs, float32(around), float32(1-share))
			bones, weights = append(bones, uint16(lower), uint16(lower)+1, 0, 0), append(weights, float32(1-at[1]+lower), float32(at[1]-lower), 0, 0)
			if last := uint16(len(uvs)/2 - 1); ring > 0 && side > 0 {
				below := last - uint16(sides) - 1
				indices = append(indices, below-1, below, last, below-1, last, last-1)
			}
		}
	}
	var binds []float32
	for joint := range joints {
		node := Object{"translation": []int{0, min(joint, 1), 0}}
		if joint < joints-1 {
			node["children"] = []int{joint + 1}
		}
		f.Add("nodes", node)
		bind := mgl32.Translate3D(0, -float32(joint), 0)
		binds = append(binds, bind[:]...)
	}
	material := f.Add("materials", Object{"pbrMetallicRoughness": Object{"baseColorTexture": f.Texture(creatureSkin(), Object{"wrapT": 33071})}})
	body := f.Add("nodes", Object{"skin": f.Add("skins", Object{"joints": []int{0, 1, 2}, "inverseBindMatrices": f.Floats("MAT4", binds...)}), "mesh": f.Mesh(Object{
		"material": material, "indices": f.Shorts("SCALAR", indices...), "attributes": Object{
			"POSITION": f.Floats("VEC3", positions...), "NORMAL": f.Floats("VEC3", normals...), "TEXCOORD_0": f.Floats("VEC2", uvs...),
			"JOINTS_0": f.Shorts("VEC4", bones...), "WEIGHTS_0": f.Floats("VEC4", weights...),
		},
	})})
	f.Add("scenes", Object{"nodes": []int{0, body}})
	addCreatureClips(&f)
	return f.GLB()
}

// outline returns the radius and the height, from the foot at 0 to the crown at 1.
func outline(share float64) mgl64.Vec2 {
	points := []mgl64.Vec2{{0, 0}, {0.42, 0.03}, {0.5, 0.35}, {0.44, 0.8}, {0.36, 1.2}, {0.8, 1.22}, {0.74, 1.6}, {0.42, 1.9}, {0, 2}}
	at := share * float64(len(points)-1)
	i := min(int(at), len(points)-2)
	return points[i].Add(points[i+1].Sub(points[i]).Mul(at - float64(i)))
}

// creatureSkin is a spotted cap above a pale stalk with a face.
func creatureSkin() image.Image {
	const size = 128
	skin := image.NewRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		x, y := float64(i%size), float64(i/size)
		fromFace, shade := math.Abs(x+0.5-size/2), color.RGBA{238, 224, 196, 255}
		switch {
		case y < 48 && math.Hypot(math.Mod(x+8*math.Floor(y/16), 16)-8, (math.Mod(y, 16)-8)*0.7) > 3.5:
			shade = color.RGBA{206, 60, 56, 255}
		case math.Hypot(fromFace-7, (y-77)*0.7) < 3 && y > 77-fromFace/2, fromFace < 5 && math.Abs(y-89-fromFace/3) < 1:
			shade = color.RGBA{42, 48, 62, 255}
		}
		skin.SetRGBA(i%size, i/size, shade)
	}
	return skin
}

func addCreatureClips(f *File) {
	forward, sideways := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 0, 1}
	f.Clip("Idle", sway(1, sideways, 2.4, 0, 4, 0, -4, 0))
	f.Clip("Walk", sway(0, sideways, 0.6, 0, 10, 0, -10, 0), sway(1, sideways, 0.6, 8, -6, -8, 6, 8),
		Track{Path: "translation", Times: []float32{0, 0.15, 0.3, 0.45, 0.6}, Values: []float32{4: 0.2, 10: 0.2, 14: 0}})
	f.Clip("Strike", sway(0, forward, 0.5, 0, 25, 10, 0), sway(1, forward, 0.5, 0, 35, 15, 0))
}

// sway turns a node about an axis through some angles, evenly spaced in time.
func sway(node int, axis mgl32.Vec3, seconds float32, degrees ...float32) Track {
	track := Track{Node: node, Path: "rotation"}
	for i, angle := range degrees {
		turn := mgl32.QuatRotate(mgl32.DegToRad(angle), axis)
		track.Times, track.Values = append(track.Times, seconds*float32(i)/float32(len(degrees)-1)), append(track.Values, turn.V[0], turn.V[1], turn.V[2], turn.W)
	}
	return track
}

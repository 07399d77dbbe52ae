package gltfmaker

import "github.com/go-gl/mathgl/mgl32"

// Hero returns a figure of blocks, 1.8 units tall, that faces +Z. It has the nodes left_hand and
// right_hand, and the clips Idle, Walk, Run, Jump and Strike. Its coat is white, to be tinted.
func Hero() []byte {
	var f File
	type vec = mgl32.Vec3
	coat, pale, dark := vec{1, 1, 1}, vec{0.55, 0.55, 0.55}, vec{0.04, 0.04, 0.05}
	joint := func(name string, at vec, children ...int) int {
		node := Object{"name": name, "translation": at}
		if len(children) > 0 {
			node["children"] = children
		}
		return f.Add("nodes", node)
	}
	leg := func(name string, x float32) int {
		return joint(name, vec{x, 0.75, 0}, f.block(vec{0.19, 0.66, 0.2}, vec{0, -0.31, 0}, vec{0.2, 0.2, 0.2}), f.block(vec{0.21, 0.14, 0.32}, vec{0, -0.68, 0.05}, dark))
	}
	arm := func(side string, x float32) int {
		return joint(side+"_arm", vec{x, 0.55, 0}, f.block(vec{0.15, 0.52, 0.17}, vec{0, -0.2, 0}, pale),
			joint(side+"_hand", vec{0, -0.52, 0}, f.block(vec{0.13, 0.13, 0.13}, vec{}, dark)))
	}
	leftLeg, rightLeg, leftArm, rightArm := leg("left_leg", 0.125), leg("right_leg", -0.125), arm("left", 0.33), arm("right", -0.33)
	chest := joint("chest", vec{0, 0.75, 0}, leftArm, rightArm,
		f.block(vec{0.5, 0.66, 0.3}, vec{0, 0.31, 0}, coat), f.block(vec{0.52, 0.08, 0.32}, vec{0, 0.1, 0}, dark),
		f.block(vec{0.36, 0.36, 0.36}, vec{0, 0.83, 0}, pale), f.block(vec{0.28, 0.08, 0.04}, vec{0, 0.85, 0.18}, dark),
		f.block(vec{0.06, 0.2, 0.4}, vec{0, 0.95, -0.06}, coat))
	f.Add("scenes", Object{"nodes": []int{leftLeg, rightLeg, chest}})

	back, round := vec{1, 0, 0}, vec{0, 1, 0} // a limb turns backward about the first
	torch := sway(leftArm, back, 0.1, -70, -70)
	f.Clip("Idle", torch, sway(rightArm, back, 2, -8, -14, -8))
	for _, gait := range []struct {
		name           string
		seconds, swing float32
	}{{"Walk", 0.6, 45}, {"Run", 0.45, 58}} {
		stride := func(node int, degrees float32) Track {
			return sway(node, back, gait.seconds, -degrees, degrees, -degrees)
		}
		f.Clip(gait.name, torch, stride(leftLeg, gait.swing), stride(rightLeg, -gait.swing), stride(rightArm, gait.swing/2))
	}
	f.Clip("Jump", torch, sway(leftLeg, back, 0.2, 0, -40), sway(rightLeg, back, 0.2, 0, 30), sway(rightArm, back, 0.2, 0, -60))
	f.Clip("Strike", torch, sway(rightArm, back, 0.36, -120, -150, -30, -10, -8), sway(chest, round, 0.36, -15, -25, 30, 20, 0))
	return f.GLB()
}

// block adds a node that shows a box of a linear colour.
func (f *File) block(size, centre, shade mgl32.Vec3) int {
	var corners []float32
	for i := range 8 {
		for k := range 3 {
			corners = append(corners, centre[k]+size[k]*(float32(i>>k&1)-0.5))
		}
	}
	material := f.Add("materials", Object{"pbrMetallicRoughness": Object{"baseColorFactor": shade.Vec4(1)}})
	faces := f.Shorts("SCALAR", 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6)
	return f.Add("nodes", Object{"mesh": f.Mesh(Object{"material": material, "indices": faces, "attributes": Object{"POSITION": f.Floats("VEC3", corners...)}})})
}

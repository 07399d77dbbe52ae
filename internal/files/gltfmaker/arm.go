package gltfmaker

import "math"

// Arm returns a board "body", and a "shoulder" 1 unit up with a "hand" 1 unit along +X that holds a
// "knife". The clip Raise lifts the hand to above the shoulder in a second.
func Arm() []byte {
	var f File
	board := func(size float32) int {
		return f.Mesh(f.Quad([3]float32{0, size, 0}, [3]float32{size, 0, 0}, [3]float32{0, -size, 0}, 1, Object{"doubleSided": true}))
	}
	knife := f.Add("nodes", Object{"name": "knife", "mesh": board(0.5)})
	hand := f.Add("nodes", Object{"name": "hand", "translation": []int{1, 0, 0}, "children": []int{knife}})
	shoulder := f.Add("nodes", Object{"name": "shoulder", "translation": []int{0, 1, 0}, "children": []int{hand}})
	body := f.Add("nodes", Object{"name": "body", "mesh": board(1)})
	f.Add("scenes", Object{"nodes": []int{body, shoulder}})
	f.Clip("Raise", Track{Node: shoulder, Path: "rotation", Times: []float32{0, 1}, Values: []float32{3: 1, 6: math.Sqrt2 / 2, 7: math.Sqrt2 / 2}})
	return f.GLB()
}

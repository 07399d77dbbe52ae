// Package gltfmaker writes small glTF files: the models of the tests, and Quest's guard and hero.
package gltfmaker

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"image"
	"image/png"
	"slices"
)

// Object is a JSON object.
type Object = map[string]any

// File is a glTF file being made. The zero value is empty.
type File struct {
	lists map[string][]Object
	blob  []byte
}

// Add appends to one of the file's lists, such as "nodes", and returns the index.
func (f *File) Add(list string, item Object) int {
	if f.lists == nil {
		f.lists = map[string][]Object{}
	}
	f.lists[list] = append(f.lists[list], item)
	return len(f.lists[list]) - 1
}

// View adds a buffer view of numbers or bytes.
func (f *File) View(data any) int {
	start := len(f.blob)
	f.blob, _ = binary.Append(f.blob, binary.LittleEndian, data) // callers pass lists of numbers
	view := f.Add("bufferViews", Object{"buffer": 0, "byteOffset": start, "byteLength": len(f.blob) - start})
	f.blob = append(f.blob, make([]byte, -len(f.blob)&3)...)
	return view
}

var widths = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

// Floats adds an accessor of a type such as "VEC3".
func (f *File) Floats(kind string, values ...float32) int {
	low, high := slices.Clone(values[:widths[kind]]), slices.Clone(values[:widths[kind]])
	for i, value := range values {
		k := i % len(low)
		low[k], high[k] = min(low[k], value), max(high[k], value)
	}
	return f.Add("accessors", Object{"bufferView": f.View(values), "componentType": 5126, "type": kind, "count": len(values) / len(low), "min": low, "max": high})
}

// Shorts adds an accessor of indices or joints.
func (f *File) Shorts(kind string, values ...uint16) int {
	return f.Add("accessors", Object{"bufferView": f.View(values), "componentType": 5123, "type": kind, "count": len(values) / widths[kind]})
}

// Texture adds a picture as PNG, and returns what a material refers to it by.
func (f *File) Texture(picture image.Image, sampler Object) Object {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // a buffer takes every write
	source := f.Add("images", Object{"bufferView": f.View(encoded.Bytes()), "mimeType": "image/png"})
	return Object{"index": f.Add("textures", Object{"source": source, "sampler": f.Add("samplers", sampler)})}
}

// Mesh adds a mesh of one primitive.
func (f *File) Mesh(primitive Object) int {
	return f.Add("meshes", Object{"primitives": []Object{primitive}})
}

// Quad returns a primitive that runs from a corner along two edges, with texture coordinates from 0 to repeats.
func (f *File) Quad(corner, across, down [3]float32, repeats float32, material Object) Object {
	var positions, uvs []float32
	for _, at := range [][2]float32{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
		for k := range corner {
			positions = append(positions, corner[k]+at[0]*across[k]+at[1]*down[k])
		}
		uvs = append(uvs, at[0]*repeats, at[1]*repeats)
	}
	return Object{
		"attributes": Object{"POSITION": f.Floats("VEC3", positions...), "TEXCOORD_0": f.Floats("VEC2", uvs...)},
		"indices":    f.Shorts("SCALAR", 0, 1, 2, 2, 1, 3), "material": f.Add("materials", material),
	}
}

// Track is the keys of one property of a node.
type Track struct {
	Node                int
	Path, Interpolation string
	Times, Values       []float32
}

// Clip adds an animation.
func (f *File) Clip(name string, tracks ...Track) {
	var channels, samplers []Object
	for i, t := range tracks {
		kind := cmp.Or(map[string]string{"rotation": "VEC4", "weights": "SCALAR"}[t.Path], "VEC3")
		channels = append(channels, Object{"sampler": i, "target": Object{"node": t.Node, "path": t.Path}})
		samplers = append(samplers, Object{"input": f.Floats("SCALAR", t.Times...), "output": f.Floats(kind, t.Values...), "interpolation": cmp.Or(t.Interpolation, "LINEAR")})
	}
	f.Add("animations", Object{"name": name, "channels": channels, "samplers": samplers})
}

// GLB returns the file. With no scene, readers take every node that has no parent.
func (f *File) GLB() []byte {
	document := Object{"asset": Object{"version": "2.0"}, "buffers": []Object{{"byteLength": len(f.blob)}}}
	for name, list := range f.lists {
		document[name] = list
	}
	text, _ := json.Marshal(document) // it holds only plain values
	text = append(text, bytes.Repeat([]byte(" "), -len(text)&3)...)
	word := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	return slices.Concat([]byte("glTF"), word(2), word(28+len(text)+len(f.blob)), word(len(text)), []byte("JSON"), text, word(len(f.blob)), []byte("BIN\x00"), f.blob)
}

package model

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam/collide"
)

// objVertices is the lists that faces point into.
type objVertices struct {
	points  []mgl64.Vec3
	colors  []color.RGBA // of the points up to the last that has one
	uvs     [][2]float32
	normals [][3]float32
}

func numbers(into []float64, words [][]byte) (ok bool) {
	ok = len(words) >= len(into)
	for k := range min(len(into), len(words)) {
		var err error
		into[k], err = strconv.ParseFloat(string(words[k]), 64)
		ok = ok && err == nil
	}
	return ok
}

// vertex takes x, y and z, and any colour after them. One that is not finite is a fault only if a face uses it.
func (r *objReader) vertex(words [][]byte) error {
	if len(words) < 3 {
		return fmt.Errorf("a vertex needs three numbers, and this has %d", len(words))
	}
	var point, shade mgl64.Vec3
	for k := range point {
		var err error
		point[k], err = strconv.ParseFloat(string(words[k]), 64)
		if err != nil && !notANumber.Match(words[k]) {
			return fmt.Errorf("%q is not a coordinate: write a finite number with a decimal point, within ±%g",
				textfile.Excerpt(string(words[k])), MaxCoordinate)
		} else if err != nil {
			point[k] = math.NaN()
		}
	}
	if !inRange(point) {
		r.noteLine("a vertex that is not finite, or not within ±%g", MaxCoordinate)
	}
	if len(r.points) >= 3*MaxTriangles {
		return fmt.Errorf("more than the limit of %d vertices", 3*MaxTriangles)
	}
	if numbers(shade[:], words[3:]) {
		if max(shade[0], shade[1], shade[2]) <= 1 { // some exporters write up to 255
			shade = shade.Mul(255)
		}
		channel := func(k int) uint8 { return uint8(mgl64.Clamp(math.Round(shade[k]), 0, 255)) }
		r.colors = append(padded(r.colors, len(r.points), white), color.RGBA{channel(0), channel(1), channel(2), 255})
	}
	r.points = append(r.points, point)
	return nil
}

// notANumber matches how C libraries print NaN, such as -nan(ind).
var notANumber = regexp.MustCompile(`(?i)^[-+]?nan`)

// attribute takes a texture coordinate or a normal. One that cannot be read is zero, so that later ones keep their numbers.
func (r *objReader) attribute(keyword string, words [][]byte) {
	var v mgl64.Vec3
	numbers(v[:], words)
	if !inRange(v) {
		v = mgl64.Vec3{}
	}
	if keyword == "vt" {
		r.uvs = append(r.uvs, [2]float32{float32(v[0]), float32(v[1])})
	} else {
		r.normals = append(r.normals, [3]float32{float32(v[0]), float32(v[1]), float32(v[2])})
	}
}

func padded[T any](list []T, length int, with T) []T {
	for len(list) < length {
		list = append(list, with)
	}
	return list
}

// lookUp returns the item of an index that counts from 1, or back from the end.
func lookUp[T any](list []T, word []byte) (item T, index int, ok bool) {
	if len(word) == 0 {
		return item, 0, false
	}
	index, _ = strconv.Atoi(string(word))
	if index < 0 {
		index += len(list) + 1
	}
	if index < 1 || index > len(list) {
		return item, 0, false
	}
	return list[index-1], index - 1, true
}

func (r *objReader) face(words [][]byte) error {
	if len(words) < 3 {
		r.noteLine("a face of fewer than three corners")
		return nil
	}
	r.count += len(words) - 2
	if r.count > MaxTriangles {
		return errTooMany
	}
	draw, part := r.drawOf(r.material), r.part
	p := r.model.Draws[draw].Primitive
	first := len(p.Positions)
	for _, word := range words {
		if err := r.corner(p, word); err != nil {
			return err
		}
	}
	if marks := r.model.Parts[part].Marks; p.Material.Alpha == CutOut && marks.Mark == Unmarked && !marks.Hidden {
		r.foliage = r.model.foliagePart(r.foliage, cmp.Or(r.object, r.group, unnamed), marks)
		part = cmp.Or(r.foliage, part)
	}
	r.model.Parts[part].open(r.fullName)
	corners := p.Positions[first:]
	triangulate(corners, func(at [3]int) {
		r.model.Parts[part].add(collide.Triangle{corners[at[0]], corners[at[1]], corners[at[2]]}, p.Material.Color, Source{int32(draw), int32(len(p.Indices) / 3)})
		p.Indices = append(p.Indices, uint32(first+at[0]), uint32(first+at[1]), uint32(first+at[2]))
	})
	return nil
}

// corner adds a vertex, written as v, v/vt, v//vn or v/vt/vn, to a primitive.
func (r *objReader) corner(p *Primitive, word []byte) error {
	first, rest, _ := bytes.Cut(word, []byte("/"))
	second, third, _ := bytes.Cut(rest, []byte("/"))
	point, index, ok := lookUp(r.points, first)
	if !ok {
		if _, err := strconv.Atoi(string(first)); err != nil && !errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("%q is not a corner: write v, v/vt, v//vn or v/vt/vn in whole numbers", textfile.Excerpt(string(word)))
		}
		return fmt.Errorf("vertex index %s is out of range: indices start at 1, and %d vertices come before this face",
			textfile.Excerpt(string(first)), len(r.points))
	}
	if !inRange(point) {
		return fmt.Errorf("vertex %d is %v; a coordinate must be finite (no NaN) and within ±%g", index+1, point, MaxCoordinate)
	}
	count := len(p.Positions)
	p.Positions = append(p.Positions, point)
	if normal, _, ok := lookUp(r.normals, third); ok || p.Normals != nil {
		p.Normals = append(padded(p.Normals, count, [3]float32{}), normal)
	}
	if p.Material.Texture != nil || p.Material.EmissiveTexture != nil {
		uv, _, _ := lookUp(r.uvs, second)
		scale, offset := r.material.placing.scale, r.material.placing.offset
		p.UVs = append(p.UVs, [2]float32{uv[0]*float32(scale[0]) + float32(offset[0]), 1 - uv[1]*float32(scale[1]) - float32(offset[1])}) // OBJ's v runs upward
	}
	if index < len(r.colors) {
		p.Colors = append(padded(p.Colors, count, white), r.colors[index])
	} else if p.Colors != nil {
		p.Colors = append(p.Colors, white)
	}
	return nil
}

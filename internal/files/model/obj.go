package model

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam/collide"
)

// maxCorners bounds one face, and so the time to cut it up.
const maxCorners = 4096

// objKeywords are the statements of the format and its common extensions. All
// but the first six say nothing about a level's shape or colour.
var objKeywords = strings.Fields(`v f o g usemtl mtllib vt vn vp vc vw l p s mg fo cstype deg bmat step curv curv2 surf
	parm trim hole scrv sp end con bevel c_interp d_interp lod shadow_obj trace_obj ctech stech maplib usemap call csh`)

type objReader struct {
	*source
	model      Model
	points     []mgl64.Vec3
	corners    []mgl64.Vec3
	materials  map[string]color.RGBA
	libraries  map[string]bool
	shade      color.RGBA
	part       int
	objectPart int // what a group with no mark of its own falls back to
	count      int
}

func readOBJ(in *source) (*Model, error) {
	r := objReader{source: in, materials: map[string]color.RGBA{}, libraries: map[string]bool{}}
	r.model.Parts = []Part{{}}
	text := textfile.Clean(in.data)
	in.data = nil // so that a large file is not held twice
	var words [][]byte
	number, done := 0, 0
	for line := range bytes.Lines(text) {
		number, done = number+1, done+len(line)
		if number%(1<<16) == 0 {
			in.progress(float64(done) / float64(len(text)))
		}
		line, _, _ = bytes.Cut(line, []byte("#"))
		line, continued := bytes.CutSuffix(bytes.TrimSpace(line), []byte(`\`))
		for word := range bytes.FieldsSeq(line) {
			words = append(words, word)
			if len(words) > maxCorners+1 {
				return nil, textfile.Errorf(in.name, number, "a line may hold at most %d values", maxCorners)
			}
		}
		if continued && done < len(text) || len(words) == 0 {
			continue
		}
		if err := r.statement(string(words[0]), words[1:]); err != nil {
			return nil, textfile.Errorf(in.name, number, "%w", err)
		}
		words = words[:0]
	}
	if r.count == 0 {
		return nil, fmt.Errorf("%s: has no faces (lines that start with f)", in.name)
	}
	return &r.model, nil
}

func (r *objReader) statement(keyword string, words [][]byte) (err error) {
	switch keyword {
	case "v":
		return r.vertex(words)
	case "f", "fo":
		return r.face(words)
	case "o":
		r.part, err = r.model.part(markOfName(joinWords(words)))
		r.objectPart = r.part
	case "g":
		r.part = r.objectPart
		if r.part == 0 {
			r.part, err = r.model.part(markOfName(joinWords(words)))
		}
	case "usemtl":
		r.shade = r.materials[joinWords(words)]
	case "mtllib":
		r.library(words)
	default:
		if !slices.Contains(objKeywords, keyword) {
			return fmt.Errorf("%w; an OBJ line starts with v, vt, vn, f, o, g, s, usemtl, mtllib or #",
				textfile.Unknown("statement", strings.Clone(keyword), objKeywords))
		}
	}
	return err
}

func joinWords(words [][]byte) string { return string(bytes.Join(words, []byte(" "))) }

// vertex takes x, y and z; a weight or a colour after them is passed over.
func (r *objReader) vertex(words [][]byte) error {
	if len(words) < 3 {
		return fmt.Errorf("a vertex needs three numbers, and this has %d", len(words))
	}
	var point mgl64.Vec3
	for k := range point {
		var err error
		if point[k], err = strconv.ParseFloat(string(words[k]), 64); err != nil || !inRange(point) {
			return fmt.Errorf("%q is not a coordinate: write a finite number with a decimal point, within ±%g",
				textfile.Excerpt(string(words[k])), MaxCoordinate)
		}
	}
	if len(r.points) >= 3*MaxTriangles {
		return fmt.Errorf("more than the limit of %d vertices", 3*MaxTriangles)
	}
	r.points = append(r.points, point)
	return nil
}

func (r *objReader) face(words [][]byte) error {
	if len(words) < 3 {
		return fmt.Errorf("a face needs at least three corners, and this has %d", len(words))
	}
	r.count += len(words) - 2
	if r.count > MaxTriangles {
		return errTooMany
	}
	r.corners = r.corners[:0]
	for _, word := range words {
		first, _, _ := bytes.Cut(word, []byte("/"))
		index, err := strconv.Atoi(string(first))
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("%q is not a corner: write v, v/vt, v//vn or v/vt/vn in whole numbers", textfile.Excerpt(string(word)))
		}
		if index < 0 {
			index += len(r.points) + 1
		}
		if index < 1 || index > len(r.points) {
			return fmt.Errorf("vertex index %s is out of range: indices start at 1, and %d vertices come before this face",
				textfile.Excerpt(string(first)), len(r.points))
		}
		r.corners = append(r.corners, r.points[index-1])
	}
	triangulate(r.corners, func(t collide.Triangle) { r.model.Parts[r.part].add(t, r.shade) })
	return nil
}

var errTooMany = fmt.Errorf("more than the limit of %d triangles", MaxTriangles)

package model

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/quell-go/quell/internal/files/textfile"
)

// maxCorners bounds one face, and so the time to cut it up.
const maxCorners = 4096

// objKeywords are the statements of the format and its common extensions. All
// but the first eight say nothing about a level's shape or colour.
var objKeywords = strings.Fields(`v f o g usemtl mtllib vt vn vp vc vw l p s mg fo cstype deg bmat step curv curv2 surf
	parm trim hole scrv sp end con bevel c_interp d_interp lod shadow_obj trace_obj ctech stech maplib usemap call csh`)

type objReader struct {
	*source
	model Model
	objVertices

	materials map[string]*objMaterial
	libraries map[string]bool
	images    map[objImageKey]*Image
	material  *objMaterial

	expectsMaterials bool // a library has been read, so a name that it lacks is worth a note

	object, group string
	fullName      string         // of both
	parts         map[string]int // by a marked name, so that one that is opened again stays one
	part, foliage int
	count         int
	line          int
}

func readOBJ(in *source) (*Model, error) {
	r := objReader{
		source: in, model: Model{Name: in.name, Parts: []Part{{}}},
		materials: map[string]*objMaterial{}, libraries: map[string]bool{}, images: map[objImageKey]*Image{}, parts: map[string]int{},
	}
	r.useMaterial("")
	text := textfile.Clean(in.data)
	in.data = nil // so that a large file is not held twice
	var words [][]byte
	done := 0
	for line := range bytes.Lines(text) {
		r.line, done = r.line+1, done+len(line)
		if r.line%(1<<16) == 0 {
			in.progress(float64(done) / float64(len(text)))
		}
		line, continued := bytes.CutSuffix(withoutComment(line), []byte(`\`))
		for word := range bytes.FieldsSeq(line) {
			words = append(words, word)
			if len(words) > maxCorners+1 {
				return nil, textfile.Errorf(in.name, r.line, "a line may hold at most %d values", maxCorners)
			}
		}
		if continued && done < len(text) || len(words) == 0 {
			continue
		}
		if err := r.statement(string(words[0]), words[1:]); err != nil {
			return nil, textfile.Errorf(in.name, r.line, "%w", err)
		}
		words = words[:0]
	}
	if r.count == 0 {
		return nil, fmt.Errorf("%s: has no faces (lines that start with f)", in.name)
	}
	for i := range r.model.Draws {
		draw := &r.model.Draws[i]
		draw.settleNormals()
		draw.RestNormals, draw.ToNormal = draw.Normals, mgl32.Ident3()
	}
	r.model.low, r.model.high = r.model.measure()
	read := r.model // a copy, so that the rest of the reader can be freed
	return &read, nil
}

var namingLine = regexp.MustCompile(`^(o|g|usemtl|newmtl|mtllib|map_\w+)\s`)

// withoutComment trims a line. A name may hold a #, as in "Material #25", so after one only a # on its own starts a comment.
func withoutComment(line []byte) []byte {
	line = bytes.TrimSpace(line)
	code, _, found := bytes.Cut(line, []byte("#"))
	if found && namingLine.Match(line) {
		code, _, _ = bytes.Cut(line, []byte(" # "))
	}
	return bytes.TrimSpace(code)
}

func (r *objReader) statement(keyword string, words [][]byte) (err error) {
	switch keyword {
	case "v":
		return r.vertex(words)
	case "vt", "vn":
		r.attribute(keyword, words)
	case "f", "fo":
		return r.face(words)
	case "o":
		r.object, r.group = joinWords(words), ""
		return r.openPart(nil)
	case "g":
		r.group = joinWords(words)
		return r.openPart(words)
	case "usemtl":
		r.useMaterial(joinWords(words))
	case "mtllib":
		r.library(words)
	default:
		if !slices.Contains(objKeywords, keyword) && len(r.model.Notes) < maxLineNotes {
			r.noteLine("%v", textfile.Unknown("statement", strings.Clone(keyword), objKeywords))
		}
	}
	return nil
}

const maxLineNotes = 5

func (r *objReader) noteLine(format string, args ...any) {
	if len(r.model.Notes) < maxLineNotes {
		r.model.Notes = append(r.model.Notes, fmt.Sprintf("%s:%d: passed over: ", r.name, r.line)+fmt.Sprintf(format, args...))
	}
}

func joinWords(words [][]byte) string { return string(bytes.Join(words, []byte(" "))) }

// openPart goes to the part of the object's name or, if that has no mark, of the first of the group's names that has.
func (r *objReader) openPart(groups [][]byte) (err error) {
	names := []string{r.object}
	for _, group := range groups {
		names = append(names, string(group))
	}
	r.part, r.foliage, r.fullName = 0, 0, r.objectName()
	for _, name := range append(names, r.group) { // the whole line may be one name with spaces
		marks := marksOfName(name)
		r.model.reportName(name, marks)
		if marks == (Marks{}) {
			continue
		}
		if r.parts[name] == 0 {
			r.parts[name], err = r.model.part(marks)
		}
		r.part = r.parts[name]
		break
	}
	return err
}

var errTooMany = fmt.Errorf("more than the limit of %d triangles", MaxTriangles)

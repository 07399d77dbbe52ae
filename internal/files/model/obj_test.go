package model

import (
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// folderWith writes pairs of name and content, and returns the path of the first.
func folderWith(t testing.TB, files ...string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "mön dossier")
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, files[0])
}

func mustRead(t testing.TB, files ...string) *Model {
	t.Helper()
	m, err := Read(folderWith(t, files...), nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func area(m *Model) (sum float64) {
	for _, part := range m.Parts {
		for _, t := range part.Triangles {
			sum += t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Len() / 2
		}
	}
	return sum
}

// A U of area 7, whose fan from any corner would cover its notch.
const horseshoe = "v 0 0 0\nv 3 0 0\nv 3 0 3\nv 2 0 3\nv 2 0 1\nv 1 0 1\nv 1 0 3\nv 0 0 3\n"

func TestOBJAsExportersWriteIt(t *testing.T) {
	plain := horseshoe + "f 1 2 3 4 5 6 7 8\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(plain, ""), "\x00") + "\x00"
	for name, text := range map[string]string{
		"plain":          plain,
		"wound back":     horseshoe + "f 5 4 3 2 1 8 7 6",
		"negative":       horseshoe + "f -8 -7 -6 -5 -4 -3 -2 -1\nv 9 9 9",
		"with normals":   "mtllib gone.mtl\no U\n" + horseshoe + "vt 0 0\nvn 0 1 0\ng a b\ns off\nusemtl x\nl 1 2\nf 1/1/1 2//1 3/1 4 5 6 7 8 # U",
		"continued":      horseshoe + "f 1 2 3 4 \\\n 5 6 7 8\n",
		"saved by hand":  "\uFEFF" + strings.NewReplacer("\n", " \r\n\r\n", " ", "\t").Replace(plain),
		"from a Windows": utf16,
	} {
		if m := mustRead(t, "U.OBJ", text); m.Count() != 6 || math.Abs(area(m)-7) > 1e-12 {
			t.Errorf("%s: %d triangles of area %v, want 6 of area 7", name, m.Count(), area(m))
		}
	}
}

func TestOBJColoursAndMarks(t *testing.T) {
	m := mustRead(t, "a.obj", "mtllib my paints.mtl\n"+horseshoe+"usemtl red brick\nf 1 2 3\no Lamp-fade.001\nf 1 2 3\no Cascade_fade_wall\nusemtl none\nf 1 2 3",
		"my paints.mtl", "newmtl red brick\r\n  Kd 1 0.2158 0\r\n")
	if len(m.Parts) != 2 || m.Parts[1].Mark != Fade || m.Parts[0].Colors[0] != (color.RGBA{255, 128, 0, 255}) || m.Parts[0].Colors[1].A != 0 {
		t.Errorf("got %+v", m.Parts)
	}
}

func TestBrokenOBJNamesItsLine(t *testing.T) {
	for tail, want := range map[string]string{
		"f 1 2 9":                        "a.obj:9: vertex index 9 is out of range",
		"f 1 2 0":                        "a.obj:9: vertex index 0",
		"\nf 1 2 -9":                     "a.obj:10: vertex index -9",
		"f 1 2 x":                        `a.obj:9: "x" is not a corner`,
		"v 1 nan 0\nf 1 2 9":             "a.obj:10: vertex 9 is [1 NaN 0]",
		"v 1,5 0 0":                      `a.obj:9: "1,5" is not a coordinate`,
		"":                               "has no faces",
		"f" + strings.Repeat(" 1", 5000): "at most 4096",
	} {
		if _, err := Read(folderWith(t, "a.obj", horseshoe+tail), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", tail, err, want)
		}
	}
}

func FuzzOBJ(f *testing.F) {
	f.Add(horseshoe + "mtllib a\nusemtl b\no c-fade\nf 1/1/1 2 3 4 5 6 7 -1\n")
	f.Fuzz(func(t *testing.T, text string) { checkFuzzed(t, readOBJ, []byte(text)) })
}

// checkFuzzed requires an error that names the file, or a model that can be played.
func checkFuzzed(t *testing.T, read func(*source) (*Model, error), data []byte) {
	m, err := read(&source{name: "fuzzed", data: data, progress: func(float64) {}})
	if err != nil {
		if !strings.HasPrefix(err.Error(), "fuzzed") {
			t.Errorf("%v does not name the file", err)
		}
		return
	}
	if low, high := m.Bounds(); m.Count() == 0 || !inRange(low) || !inRange(high) {
		t.Errorf("accepted %d triangles from %v to %v", m.Count(), low, high)
	}
	for i := 0; i < len(m.Clips) && m.CheckPosable() == nil; i++ {
		posedAt(m, Layer{&m.Clips[i], 0.3, 1}).Bounds() // must not panic
	}
}

func TestOBJFaultsThatHarmNothingAreNotes(t *testing.T) {
	for tail, want := range map[string]string{
		"f 1 2": "a.obj:10: passed over: a face of fewer", "v nan -nan(ind) inf": "a.obj:10: passed over: a vertex", "usemlt x": `did you mean "usemtl"`,
		"mtllib f\xe4rg.mtl": "not UTF-8", "o Lamp-fdae": "did you mean -fade?",
	} {
		if m := mustRead(t, "a.obj", horseshoe+"f 1 2 3\n"+tail); m.Count() != 1 || len(m.Notes) != 1 || !strings.Contains(m.Notes[0], want) {
			t.Errorf("%q: got %q, want %q", tail, m.Notes, want)
		}
	}
}

func TestOBJNamesMayHoldAHashAndGroupsReopen(t *testing.T) {
	m := mustRead(t, "a.obj", "mtllib #1.mtl\n"+horseshoe+`g Lamp#2-fade Props # a comment
usemtl Material #25
f 1 2 3
g Props
f 1 2 3
g Props Lamp#2-fade
usemtl Material #26
f 1 2 3`, "#1.mtl", "newmtl Material #25\nKd 1 0 0 # red\nnewmtl Material #26\nKd 0 0 1")
	if len(m.Parts) != 2 || m.Parts[1].Mark != Fade || !slices.Equal(m.Parts[1].Colors, []color.RGBA{{255, 0, 0, 255}, {0, 0, 255, 255}}) {
		t.Errorf("got %+v", m.Parts)
	}
}

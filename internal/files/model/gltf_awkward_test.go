package model

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"
)

// Mutating bytes seldom gets past the JSON, so this puts awkward values in the
// place of each number and each list of a file that uses every feature.
func TestAwkwardValuesInGLTF(t *testing.T) {
	whole := strings.NewReplacer(
		`5126,"count":4`, "5126,"+sparse("53", "0"),
		`"scenes":`, `"scene":0,"scenes":`,
		`{"children":[1]}`, `{"children":[1],"translation":[1,2,3],"rotation":[0,0,0,1],"scale":[1,2,1]}`,
		`{"mesh":0}`, `{"mesh":0,"matrix":[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],`+
			`"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":2,"SCALE":2}}}}`,
		`"indices":1}`, `"indices":1,"material":0,"mode":4},{"attributes":{"POSITION":2},"mode":5}`,
	).Replace(sampleJSON)
	embed := strings.NewReplacer("sub/a%20b.bin", "data:;base64,"+base64.StdEncoding.EncodeToString([]byte(sampleBuffer)))
	if _, err := readGLTF(&source{data: []byte(embed.Replace(whole)), progress: func(float64) {}}); err != nil {
		t.Fatal(err)
	}
	for pattern, values := range map[string]string{
		`[:,\[]([\d.]+)`: "-1 0 1 2 3 6 7 97 255 5120 5123 5125 65536 2147483647 4294967296 " +
			"768614336404564651 4611686018427387904 9223372036854775807 -9223372036854775808 0.5 1e-320 1e308 null",
		`(\[[^\[\]]*\])`: "[] [0] [0,0] [0,0,0,0] [1,1] [null] null",
		`(\{[^{}]*\})`:   "{} null",
	} {
		for _, at := range regexp.MustCompile(pattern).FindAllStringSubmatchIndex(whole, -1) {
			for _, value := range strings.Fields(values) {
				text := whole[:at[2]] + value + whole[at[3]:]
				checkFuzzed(t, readGLTF, []byte(embed.Replace(text)))
				if t.Failed() {
					t.Fatal(text)
				}
			}
		}
	}
}

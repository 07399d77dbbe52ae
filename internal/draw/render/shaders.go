package render

import (
	"embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed *.kage
var shaderFiles embed.FS

// depthPass is a shader for whole surfaces, and its twin for cut-outs.
type depthPass struct{ solid, cutOut *ebiten.Shader }

type shaders struct {
	wholePass, fractionPass, forgetPass depthPass
	flat, shade, paint, emit, edges     *ebiten.Shader
}

// compileShaders joins each shader from its files, once for all views.
var compileShaders = sync.OnceValues(func() (*shaders, error) {
	var err error
	compile := func(files string) *ebiten.Shader {
		var source []byte
		for name := range strings.FieldsSeq("common " + files) {
			text, _ := shaderFiles.ReadFile(name + ".kage") // a missing one fails to compile
			source = append(append(source, text...), '\n')
		}
		shader, failure := ebiten.NewShader(source)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("shader %s: %w", files, failure))
		}
		return shader
	}
	depth := func(name string) depthPass {
		return depthPass{compile("no_holes " + name), compile("texture holes " + name)}
	}
	s := &shaders{
		depth("whole"), depth("fraction"), depth("forget"),
		compile("flat"), compile("light shade"), compile("light texture paint"), compile("light texture emit"), compile("edges"),
	}
	return s, err
})

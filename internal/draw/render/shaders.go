package render

import (
	"embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed *.kage
var shaderFiles embed.FS

// depthPass is a shader for whole surfaces, and its twin for cut-outs.
type depthPass struct{ solid, cutOut *ebiten.Shader }

// shading is the third pass, for flat colours, for a model's materials, and for those of them that give light.
type shading struct{ shade, paint, emit *ebiten.Shader }

// shadings has a twin with no look at the depth. Without a GPU, a branch would cost much of what it saves.
type shadings struct{ tested, bare shading }

type shaders struct {
	wholePass, fractionPass, forgetPass depthPass
	flat, edges                         *ebiten.Shader
	soft                                shadings // of their shadows' edges
}

// compiler joins each shader from its files, and gathers the faults.
type compiler struct{ err error }

func (c *compiler) compile(files string) *ebiten.Shader {
	var source []byte
	for name := range strings.FieldsSeq("common " + files) {
		text, _ := shaderFiles.ReadFile(name + ".kage") // a missing one fails to compile
		source = append(append(source, text...), '\n')
	}
	shader, err := ebiten.NewShader(append(source, constants()...))
	if err != nil {
		c.err = errors.Join(c.err, fmt.Errorf("shader %s: %w", files, err))
	}
	return shader
}

func (c *compiler) depth(name string) depthPass {
	return depthPass{c.compile("no_holes " + name), c.compile("texture holes " + name)}
}

func (c *compiler) shadings(filter string) shadings {
	with := func(test string) shading {
		lit := filter + " " + test + " light "
		return shading{c.compile(lit + "shade"), c.compile(lit + "texture no_emission paint"), c.compile(lit + "texture emission paint")}
	}
	return shadings{with("tested"), with("bare")}
}

// constants is Kage for what never changes, which is quicker than uniforms without a GPU.
func constants() string {
	vec3 := func(v mgl64.Vec3) string { return fmt.Sprintf("vec3(%.9f, %.9f, %.9f)", v[0], v[1], v[2]) }
	return fmt.Sprintf(`
const Texel = %.9f // metres
const ShadowSize = %d.0
func toSun() vec3 { return %s }
func haze() vec3 { return %s }
func toShadow(v vec3) vec3 { return vec3(dot(v, %s), dot(v, %s), dot(v, %s)) }
`, shadowTexel, shadowSize, vec3(toSun), vec3(haze), vec3(toShadow.Row(0).Vec3()), vec3(toShadow.Row(1).Vec3()), vec3(toShadow.Row(2).Vec3()))
}

// compileShaders does so once for all views.
var compileShaders = sync.OnceValues(func() (*shaders, error) {
	var c compiler
	s := &shaders{
		c.depth("whole"), c.depth("fraction"), c.depth("forget"),
		c.compile("flat"), c.compile("edges"), c.shadings("soft"),
	}
	return s, c.err
})

// compileHard waits until a machine turns out to be slow.
var compileHard = sync.OnceValues(func() (shadings, error) {
	var c compiler
	hard := c.shadings("hard")
	return hard, c.err
})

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
}

// compiler joins each shader from its files, and gathers the faults.
type compiler struct {
	constants string // more Kage, for every shader
	err       error
}

func (c *compiler) compile(files string) *ebiten.Shader {
	var source []byte
	for name := range strings.FieldsSeq("common " + files) {
		text, _ := shaderFiles.ReadFile(name + ".kage") // a missing one fails to compile
		source = append(append(source, text...), '\n')
	}
	shader, err := ebiten.NewShader(append(source, fmt.Sprintf(shadowConstants, shadowTexel, shadowSize)+c.constants...))
	if err != nil {
		c.err = errors.Join(c.err, fmt.Errorf("shader %s: %w", files, err))
	}
	return shader
}

func (c *compiler) depth(name string) depthPass {
	return depthPass{c.compile("no_holes " + name), c.compile("lens texture holes " + name)}
}

func (c *compiler) shadings(files string) shadings {
	with := func(test string) shading {
		lit := files + " " + test + " light "
		return shading{c.compile(lit + "shade"), c.compile(lit + "texture no_emission paint"), c.compile(lit + "texture emission paint")}
	}
	return shadings{with("tested"), with("bare")}
}

const shadowConstants = `
const Texel = %.9f // metres
const ShadowSize = %d.0
`

// noonConstants stands in for daylight.kage, since constants are quicker than uniforms without a GPU.
func noonConstants() string {
	vec3 := func(v mgl64.Vec3) string { return fmt.Sprintf("vec3(%.9f, %.9f, %.9f)", v[0], v[1], v[2]) }
	row := func(i int) string { return vec3(noon.toShadow.Row(i).Vec3()) }
	return fmt.Sprintf(`
func toSun() vec3 { return %s }
func haze() vec3 { return %s }
func sunColor() vec3 { return %s }
func ambient() vec3 { return %s }
func fogShape() vec3 { return %s }
func toShadow(v vec3) vec3 { return vec3(dot(v, %s), dot(v, %s), dot(v, %s)) }
`, vec3(noon.toSun), vec3(noon.haze), vec3(noon.sun), vec3(noon.ambient), vec3(noon.fog), row(0), row(1), row(2))
}

// compileShaders does so once for all views.
var compileShaders = sync.OnceValues(func() (*shaders, error) {
	var c compiler
	s := &shaders{
		c.depth("whole"), c.depth("fraction"), c.depth("forget"),
		c.compile("flat"), c.compile("edges"),
	}
	_, err := compileShadings[variant{}]()
	return s, errors.Join(c.err, err)
})

// variant is a kind of third pass: with hard edges to its shadows, for a slow machine, and for any sky and lens.
// Without a GPU, one for noon in perspective is about a twelfth quicker.
type variant struct{ hard, general bool }

// compileShadings waits until each variant is needed.
var compileShadings = map[variant]func() (shadings, error){
	{}: shadingsOnce("soft", false), {general: true}: shadingsOnce("soft", true),
	{hard: true}: shadingsOnce("hard", false), {hard: true, general: true}: shadingsOnce("hard", true),
}

func shadingsOnce(filter string, general bool) func() (shadings, error) {
	return sync.OnceValues(func() (shadings, error) {
		c, files := compiler{constants: noonConstants()}, "perspective "
		if general {
			c, files = compiler{}, "daylight lens "
		}
		made := c.shadings(files + filter)
		return made, c.err
	})
}

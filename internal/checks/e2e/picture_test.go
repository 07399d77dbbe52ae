//go:build linux && !release && !race

package e2e

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/draw/raster"
	"github.com/quell-go/quell/qcam"
)

// slab is a box of one pure colour: channel 0, 1 or 2.
type slab struct {
	at, size mgl64.Vec3
	yaw      float64
	channel  int
}

func (d *desktop) picture(name string) image.Image {
	file, err := os.Open(filepath.Join(d.folder, name))
	d.check(err)
	defer func() { _ = file.Close() }()
	picture, err := png.Decode(file)
	d.check(err)
	return picture
}

func TestCrossingBoxesAndALongFloorMatchTheCPUReference(t *testing.T) {
	const width, height = 640, 360
	eye, lookAt := mgl64.Vec3{1, 2, 6}, mgl64.Vec3{0, 1, 0}
	slabs := []slab{
		{mgl64.Vec3{0, -1, -40}, mgl64.Vec3{14, 1, 200}, 0, 1}, // runs behind the eye, so it is clipped
		{mgl64.Vec3{0, -0.5, -1}, mgl64.Vec3{9, 2, 0.4}, 35, 0},
		{mgl64.Vec3{0, -0.5, -1}, mgl64.Vec3{9, 2.4, 0.4}, -40, 2},
		{mgl64.Vec3{5, -0.5, -40}, mgl64.Vec3{2, 0.503, 120}, 0, 0}, // 3 mm proud of the floor
	}
	level := "spawn = [0, 0, 55]\nfree_camera = { at = [1, 2, 6], look_at = [0, 1, 0] }\n"
	view := qcam.View{Shot: qcam.Shot{Pose: qcam.Pose{Position: eye, Rotation: qcam.AnglesToward(lookAt.Sub(eye)).Rotation()}, FOV: 60}, Aspect: 16.0 / 9, Near: 0.1}
	var depths [3]*raster.Buffer
	for channel := range depths {
		depths[channel] = raster.New(width, height)
	}
	for _, s := range slabs {
		level += fmt.Sprintf("[[box]]\nat = [%v, %v, %v]\nsize = [%v, %v, %v]\nyaw = %v\nglow = true\ncolor = '#%06x'\n",
			s.at[0], s.at[1], s.at[2], s.size[0], s.size[1], s.size[2], s.yaw, 0xff0000>>(8*s.channel))
		pose := qcam.Pose{Position: s.at, Rotation: qcam.Angles{Yaw: s.yaw}.Rotation()}
		// The reference does not clip: it draws the box in half-metre slices, and drops those behind the eye.
		for z := -s.size[2] / 2; z < s.size[2]/2; z += 0.5 {
			for _, triangle := range solid.Triangles(solid.Box(mgl64.Vec3{-s.size[0] / 2, 0, z}, mgl64.Vec3{s.size[0] / 2, s.size[1], min(z+0.5, s.size[2]/2)})) {
				visible := true
				for i, corner := range triangle {
					at, inFront := view.Project(pose.ToWorld(corner))
					triangle[i], visible = mgl64.Vec3{(1 + at[0]) * width / 2, (1 - at[1]) * height / 2, 1 / view.ToLocal(pose.ToWorld(corner))[2]}, visible && inFront
				}
				if visible {
					depths[s.channel].Triangle(triangle[0], triangle[1], triangle[2], image.Rect(0, 0, width, height), 0, 0)
				}
			}
		}
	}
	nearest := func(x, y int) int {
		best, depth := -1, float32(0)
		for channel, buffer := range depths {
			if buffer.Depth[y*width+x] < depth {
				best, depth = channel, buffer.Depth[y*width+x]
			}
		}
		return best
	}

	d := newDesktop(t)
	d.write("level.toml", level)
	d.write("script.txt", "down tab\ndown h\ntick")
	d.output(program(t, "game"), "-level", "level.toml", "-script", "script.txt", "-size", "640x360", "-screenshot", "shot.png")
	picture, compared, wrong := d.picture("shot.png"), 0, 0
	for y := 80; y < height-40; y++ { // between the overlay's panels
		for x := 1; x < width-1; x++ {
			want := nearest(x, y)
			if want < 0 || want != nearest(x-1, y) || want != nearest(x+1, y) || want != nearest(x, y-1) || want != nearest(x, y+1) {
				continue // sky, or a smoothed edge
			}
			r, g, b, _ := picture.At(x, y).RGBA()
			compared++
			if [3]uint32{r, g, b}[want] != max(r, g, b) {
				wrong++
			}
		}
	}
	if compared < 80_000 || wrong > 0 {
		t.Errorf("%d of %d pixels show the wrong box", wrong, compared)
	}
}

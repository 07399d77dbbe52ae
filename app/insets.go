package app

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/internal/draw/render"
	"github.com/quell-go/quell/qcam"
)

const (
	largestInset = 4096             // pixels each way
	mostInsets   = 16               // at once; each has a shadow map of its own
	insetKept    = 10 * time.Second // after it was last asked for
)

// insets are the second views that a game has lately asked for.
type insets struct{ list []*inset }

type inset struct {
	name     string
	seat     int
	asked    time.Time
	drawn    time.Time
	subject  subject
	view     qcam.View
	renderer *render.Renderer
	image    *ebiten.Image
}

// subject is what a picture is of. A change to it cannot wait until the next one is due.
type subject struct {
	world    donburi.World
	camera   donburi.Entity
	size     image.Point
	mirrored bool
}

// shoot returns an inset's picture, drawn again if it is due.
func (w *window) shoot(seat int, wanted hud.Inset, scale float64) (*ebiten.Image, qcam.View) {
	world, now := w.game.World(), time.Now()
	view, live, err := insetView(world, wanted)
	var own *inset
	if live {
		own, err = w.insets.find(seat, wanted.Name, now)
	}
	if err != nil {
		components.Warn(world, fmt.Sprintf("the inset %q is not drawn: %v", wanted.Name, err))
	}
	if own == nil {
		return nil, qcam.View{}
	}
	size := wanted.Size.Mul(min(scale, largestInset/max(wanted.Size[0], wanted.Size[1])))
	of := subject{world, wanted.Camera, image.Pt(int(math.Ceil(size[0])), int(math.Ceil(size[1]))), wanted.Mirrored}
	if own.due(of, wanted.Every, now) {
		own.draw(w.renderers[seat], view)
	}
	return own.image, own.view
}

// insetView returns the view that an inset asks for. A camera that has gone is not live, and is no error.
func insetView(w donburi.World, wanted hud.Inset) (view qcam.View, live bool, err error) {
	view = qcam.View{Shot: wanted.Shot, Near: qcam.DefaultOrbitConfig().Near}
	if camera := components.Get(w, wanted.Camera, components.Camera); camera != nil {
		view.Shot = camera.View.Shot
		if camera.View.Near > 0 {
			view.Near = camera.View.Near
		}
	} else if wanted.Shot == (qcam.Shot{}) {
		return view, false, nil
	}
	switch width, height := wanted.Size.Elem(); {
	case !(min(width, height) >= 1 && max(width, height) <= largestInset):
		return view, false, fmt.Errorf("its size must be from 1 to %d each way", largestInset)
	case !view.Valid():
		return view, false, errors.New("its shot must be finite, with a field of view between 0 and 180")
	default:
		view.Aspect, view.LeftHanded = width/height, wanted.Mirrored
		return view, true, nil
	}
}

func (all *insets) find(seat int, name string, now time.Time) (*inset, error) {
	for _, own := range all.list {
		if own.seat == seat && own.name == name {
			own.asked = now
			return own, nil
		}
	}
	if len(all.list) == mostInsets {
		return nil, fmt.Errorf("at most %d names may be in use", mostInsets)
	}
	all.list = append(all.list, &inset{name: name, seat: seat, asked: now})
	return all.list[len(all.list)-1], nil
}

// due reports whether the picture must be drawn now, and if so takes it that it will be.
func (own *inset) due(of subject, every float64, now time.Time) bool {
	if of == own.subject && now.Sub(own.drawn).Seconds() < every {
		return false
	}
	own.subject, own.drawn = of, now
	return true
}

func (own *inset) draw(seats *render.Renderer, view qcam.View) {
	bounds := image.Rectangle{Max: own.subject.size}
	if own.renderer == nil {
		own.renderer = seats.Second()
	} else if own.image.Bounds() != bounds {
		own.image.Deallocate()
		own.image = nil
	}
	if own.image == nil {
		own.image = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	own.view = view
	own.renderer.Draw(own.image, bounds, own.subject.world, view, render.Quality{Resolution: 1, Smooth: true})
}

// outdate makes every picture due.
func (all *insets) outdate() {
	for _, own := range all.list {
		own.subject = subject{}
	}
}

func (all *insets) dropUnused(now time.Time) {
	all.list = slices.DeleteFunc(all.list, func(own *inset) bool {
		unused := now.Sub(own.asked) > insetKept
		if unused && own.renderer != nil {
			own.renderer.Release()
			own.image.Deallocate()
		}
		return unused
	})
}

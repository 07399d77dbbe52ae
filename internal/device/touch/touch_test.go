package touch

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

var everyAction = []input.Action{
	input.NextScene, input.Jump, input.Shove, input.NextProfile, input.Aim, input.SwapShoulder, input.LockOn, input.Inspector,
}

func phone() *Controls {
	c := &Controls{}
	c.Lay(375, 667, everyAction)
	return c
}

func at(phase Phase, finger int, x, y float64) Event { return Event{phase, finger, mgl64.Vec2{x, y}} }

func (c *Controls) tick(captured, panelOpen bool, events ...Event) (in input.State) {
	for _, event := range events {
		c.Add(event)
	}
	c.Read(&in, captured, panelOpen)
	return in
}

func TestTwoThumbsMoveAndLookAtOnce(t *testing.T) {
	c := phone()
	c.tick(true, false, at(Began, 7, 80, 550), at(Began, 8, 300, 300))
	in := c.tick(true, false, at(Moved, 7, 80, 526), at(Moved, 8, 100, 310))
	if in.LeftStick != (mgl64.Vec2{0, -0.5}) || in.Mouse != (mgl64.Vec2{-500, 25}) || in.Held != (input.Buttons{}) {
		t.Errorf("half a push and a drag gave %+v", in)
	}
	in = c.tick(true, false, at(Moved, 7, 208, 550))
	if in.LeftStick != (mgl64.Vec2{1, 0}) || !in.Down(input.Run) || in.Mouse != (mgl64.Vec2{}) {
		t.Errorf("a push past the rim gave %+v", in)
	}
	c.tick(true, false, at(Ended, 7, 208, 550), at(Ended, 8, 100, 310))
	in = c.tick(true, false)
	if in != (input.State{}) || c.Touched() {
		t.Errorf("no fingers gave %+v", in)
	}
}

func TestATapShorterThanAFramePressesOnlyItsButtonOnAnyPhone(t *testing.T) {
	for _, size := range [][2]float64{{320, 568}, {375, 667}, {568, 320}, {1024, 768}} {
		c := &Controls{}
		c.Lay(size[0], size[1], everyAction)
		for _, button := range c.Buttons {
			in := c.tick(true, false, Event{Began, 0, button.Centre}, Event{Ended, 0, button.Centre})
			if !in.Down(button.Action) || len(in.Held.List()) != 1 || c.tick(true, false).Held != (input.Buttons{}) {
				t.Errorf("%v: %s held %v", size, button.Label, in.Held.List())
			}
			low, high := button.Centre.Sub(button.Size.Mul(0.5)), button.Centre.Add(button.Size.Mul(0.5))
			if min(low[0], low[1]) < 0 || high[0] > size[0] || high[1] > size[1] || min(button.Size[0], button.Size[1]) < 44 {
				t.Errorf("%v: %s lies from %v to %v", size, button.Label, low, high)
			}
		}
	}
}

func TestAFingerAsksForTheCameraUntilItHasIt(t *testing.T) {
	c := phone()
	c.Add(at(Began, 0, 300, 300))
	for i, want := range []bool{true, false, true, false, false} {
		if in := c.tick(i >= 3, false); in.Down(input.CaptureCursor) != want {
			t.Errorf("tick %d held %v", i, in.Held.List())
		}
	}
}

func TestAPinchZoomsWithoutTurning(t *testing.T) {
	c := phone()
	c.tick(true, false, at(Began, 0, 250, 250), at(Began, 1, 250, 300))
	if in := c.tick(true, false, at(Moved, 1, 250, 380)); in.Wheel != 2 || in.Mouse != (mgl64.Vec2{}) {
		t.Errorf("got %+v", in)
	}
}

func TestOnAPanelAFingerClicksDragsOrScrolls(t *testing.T) {
	c := phone()
	if in := c.tick(false, true, at(Began, 0, 100, 300), at(Moved, 0, 102, 234)); in.Wheel != -1 || in.Held != (input.Buttons{}) {
		t.Errorf("a swipe up gave %+v", in)
	}
	c.tick(false, true, at(Ended, 0, 102, 234))
	if in := c.tick(false, true, at(Began, 0, 100, 300), at(Ended, 0, 101, 301)); in.Pointer != (mgl64.Vec2{100, 300}) || !in.Held.Has(input.MouseLeft) {
		t.Errorf("a tap gave %+v", in)
	}
	c.tick(false, true, at(Began, 0, 200, 300), at(Moved, 0, 220, 300))
	if in := c.tick(false, true, at(Moved, 0, 230, 350)); in.Pointer != (mgl64.Vec2{230, 350}) || !in.Held.Has(input.MouseLeft) || in.Wheel != 0 {
		t.Errorf("a drag gave %+v", in)
	}
}

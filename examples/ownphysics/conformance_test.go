package main

import (
	"testing"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/qcamtest"
)

func TestTheAdapterConforms(t *testing.T) {
	err := qcamtest.CheckWorld(func(balls []qcamtest.Ball) qcam.World {
		var world physics
		for _, b := range balls {
			world = append(world, ball{b.Centre, b.Radius, b.Layers, b.Owner, b.Sensor})
		}
		return world
	})
	if err != nil {
		t.Fatal(err)
	}
}

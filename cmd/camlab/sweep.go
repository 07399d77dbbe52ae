package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/program/cli"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const sweepUsage = `Usage: camlab sweep MESH SWEEPS

SWEEPS has one "ox oy oz dx dy dz length radius" a line. For each, prints how far
the sphere's centre travels before first contact, or -1. Standard error gets
build_ms and ns_per_sweep: CPU time, the best of $BUILDS (3) and $PASSES (5).`

const maxSweepBytes = 1 << 30

func sweep(args []string, stdout, stderr io.Writer) error {
	paths, err := cli.Parse(flag.NewFlagSet("camlab sweep", flag.ContinueOnError), sweepUsage, args, stdout)
	if err != nil {
		return err
	}
	if len(paths) != 2 {
		return cli.Usagef("sweep takes a mesh and a file of sweeps; see camlab sweep -h")
	}
	m, err := model.Read(paths[0], nil)
	if err != nil {
		return err
	}
	sweeps, err := readSweeps(paths[1])
	if err != nil {
		return err
	}
	var scenery qcam.Scenery // the camera's own way in
	building := bestOf("BUILDS", 3, func() { scenery.World, err = buildWorld(m) })
	if err != nil {
		return err
	}
	distances := make([]float64, len(sweeps))
	sweeping := bestOf("PASSES", 5, func() {
		for i := range sweeps {
			distances[i] = -1
			if hit, ok := scenery.Sweep(sweeps[i]); ok {
				distances[i] = hit.Distance
			}
		}
	})
	out := bufio.NewWriter(stdout)
	for _, distance := range distances {
		_, _ = fmt.Fprintf(out, "%.17g\n", distance)
	}
	_, _ = fmt.Fprintf(stderr, "build_ms=%.3f ns_per_sweep=%.1f\n", building.Seconds()*1e3, float64(sweeping)/float64(len(sweeps)))
	return out.Flush()
}

func buildWorld(m *model.Model) (*collide.World, error) {
	world := &collide.World{}
	for _, part := range m.Parts {
		if len(part.Triangles) == 0 {
			continue
		}
		mesh, err := collide.NewMesh(part.Triangles)
		if err == nil {
			_, err = world.Add(collide.Collider{Shape: mesh.Shape()})
		}
		if err != nil {
			return nil, err
		}
	}
	return world, nil
}

// bestOf returns the least CPU time of as many runs as an environment variable asks for.
func bestOf(variable string, runs int, work func()) time.Duration {
	if asked, err := strconv.Atoi(os.Getenv(variable)); err == nil {
		runs = max(asked, 1)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	best := time.Duration(math.MaxInt64)
	for range runs {
		runtime.GC() // so that the garbage of earlier steps is not charged to this one
		start := cpuTime()
		work()
		best = min(best, cpuTime()-start)
	}
	return best
}

func readSweeps(path string) (sweeps []qcam.Sweep, err error) {
	data, err := textfile.Read(path, maxSweepBytes)
	if err != nil {
		return nil, err
	}
	number := 0
	for line := range strings.Lines(string(textfile.Clean(data))) {
		number++
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		var v [8]float64
		valid := len(words) == len(v)
		for i := 0; valid && i < len(v); i++ {
			v[i], err = strconv.ParseFloat(words[i], 64)
			valid = err == nil && math.Abs(v[i]) <= collide.MaxCoordinate
		}
		if !valid || v[6] < 0 || v[7] < 0 {
			return nil, textfile.Errorf(path, number, `write eight finite numbers, "ox oy oz dx dy dz length radius", the last two not negative`)
		}
		sweeps = append(sweeps, qcam.Sweep{Origin: mgl64.Vec3(v[:3]), Direction: mgl64.Vec3(v[3:6]), Length: v[6], Radius: v[7]})
	}
	if len(sweeps) == 0 {
		return nil, fmt.Errorf("%s: has no sweeps", path)
	}
	return sweeps, nil
}

package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/program/cli"
)

// moment is a time in a clip. With no clip it is the rest pose.
type moment struct {
	clip    string
	seconds float64
}

func checkMesh(path string, at moment, bar *cli.Progress) (string, error) {
	m, err := model.Read(path, bar.Set)
	if err != nil {
		return "", err
	}
	low, high := m.Bounds()
	if at.clip != "" {
		if low, high, err = posedBounds(m, at); err != nil {
			return "", err
		}
	}
	detail := m.Detail()
	from, to := detail.Bounds()
	if hint, ok := detail.ScaleHint(from.Add(to).Mul(0.5), 1); ok && len(m.Clips) == 0 { // a character is fitted, whatever its size
		m.Notes = append(m.Notes, path+": "+hint)
	}
	for _, line := range m.Report {
		_, _ = fmt.Fprintf(bar, "%s: %s\n", path, line)
	}
	printNotes(bar, m.Notes)
	return fmt.Sprintf("triangles=%d min=%s max=%s", m.Count(), coordinates(low), coordinates(high)), nil
}

func posedBounds(m *model.Model, at moment) (low, high mgl64.Vec3, err error) {
	clip := m.FindClip(at.clip)
	if clip == nil {
		return low, high, fmt.Errorf("%s: %w", m.Name, textfile.Unknown("clip", at.clip, m.ClipNames()))
	}
	if err := m.CheckPosable(); err != nil {
		return low, high, err
	}
	pose := model.NewPose(m)
	pose.Set(model.Layer{Clip: clip, Time: at.seconds, Weight: 1})
	low, high = pose.Bounds()
	return low, high, nil
}

package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
)

// checkCharacter prints what a player of the default size would get from a model.
func checkCharacter(path string, clips []string, stdout, stderr io.Writer) error {
	m, err := art.Load(nil, path)
	if err == nil {
		m, err = m.WithClips(nil, clips...)
	}
	if err != nil {
		return err
	}
	rig, config := (*model.Handle)(m).Model().Rig(), components.DefaultCharacterConfig()
	gait, scale := rig.Gait, config.Height/rig.Height()
	printNotes(stderr, m.Notes())
	printNotes(stderr, rig.SlideNotes(gait, true, config.Height, config.WalkSpeed, config.RunSpeed))
	printNotes(stderr, rig.UnevenNotes())
	if rig.Speed(gait.Walk) == 0 && rig.Speed(gait.Run) == 0 {
		printNotes(stderr, []string{path + ": has no walk or run with a planted foot to measure; -clips gives more clips"})
	}
	_, err = fmt.Fprintf(stdout, "yaw=%g idle=%s walk=%s run=%s walk_speed=%.2f run_speed=%.2f\n",
		rig.Yaw, oneWord(gait.Idle), oneWord(gait.Walk), oneWord(gait.Run), scale*rig.Speed(gait.Walk), scale*rig.Speed(gait.Run))
	return err
}

// oneWord quotes a name that would break the line into other fields.
func oneWord(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r == ' ' || r == '"' || !unicode.IsPrint(r) }) {
		return strconv.Quote(name)
	}
	return name
}

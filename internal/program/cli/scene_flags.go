package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/demo/pause"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

// SceneFlags are the flags that say what to play.
type SceneFlags struct {
	Options       sim.Options
	Width, Height int
}

// AddSceneFlags declares the flags on a set.
func AddSceneFlags(flags *flag.FlagSet) *SceneFlags {
	s := &SceneFlags{Options: sim.Options{DemoKeys: true}, Width: 1280, Height: 720}
	flags.StringVar(&s.Options.Scene, "scene", scenes.Names()[0], "the scene's `NAME`: "+strings.Join(scenes.Names(), ", "))
	flags.StringVar(&s.Options.Level, "level", "", "play on this .obj, .glb, .gltf, .vrm or level .toml `FILE` instead")
	flags.Func("spawn", "where the player's feet start, as `X,Y,Z` in metres (default: a place to stand is found)", s.setSpawn)
	flags.Func("scale", "multiply the level by `N` to get metres", s.setScale)
	flags.StringVar(&s.Options.Profile, "profile", "", "the camera profile's `NAME` or file: "+strings.Join(assets.ProfileNames(), ", "))
	flags.Func("size", "the window or view, as `WxH` (default 1280x720)", s.setSize)
	return s
}

// AddCharacter declares -character and -clips too.
func (s *SceneFlags) AddCharacter(flags *flag.FlagSet) {
	flags.StringVar(&s.Options.Character, "character", "", "the player's model: a .glb, .gltf, .vrm or .obj `FILE`, fitted to its height")
	AddClips(flags, &s.Options.Clips)
}

// AddPlayers declares -players, -character and -clips too.
func (s *SceneFlags) AddPlayers(flags *flag.FlagSet) {
	s.AddCharacter(flags)
	flags.Func("players", "split the screen for `N` people, from 1 to 4; gamepads play the second and later", func(text string) error {
		s.Options.Players, _ = strconv.Atoi(text)
		if s.Options.Players < 1 || s.Options.Players > input.MaxSeats {
			return fmt.Errorf("write a whole number from 1 to %d", input.MaxSeats)
		}
		return nil
	})
}

// AddClips declares -clips, which may be repeated.
func AddClips(flags *flag.FlagSet, paths *[]string) {
	flags.Func("clips", "a glTF `FILE` of more clips for the -character, matched by bone name; it may be repeated", func(path string) error {
		*paths = append(*paths, path)
		return nil
	})
}

func (s *SceneFlags) setSpawn(text string) error {
	parts := strings.Split(text, ",")
	var feet mgl64.Vec3
	for k := range feet {
		var err error
		if len(parts) == len(feet) {
			feet[k], err = strconv.ParseFloat(strings.TrimSpace(parts[k]), 64)
		}
		if len(parts) != len(feet) || err != nil || !(math.Abs(feet[k]) <= model.MaxCoordinate) {
			return fmt.Errorf("write three numbers within ±%g, such as 1.5,0,-4", model.MaxCoordinate)
		}
	}
	s.Options.Spawn = &feet
	return nil
}

func (s *SceneFlags) setScale(text string) (err error) {
	if s.Options.Scale, err = strconv.ParseFloat(text, 64); err != nil || !(s.Options.Scale > 0 && s.Options.Scale <= model.MaxCoordinate) {
		return errors.New("write a number above 0, such as 0.01 for centimetres")
	}
	return nil
}

func (s *SceneFlags) setSize(text string) error {
	first, second, _ := strings.Cut(strings.ToLower(text), "x")
	s.Width, _ = strconv.Atoi(first)
	s.Height, _ = strconv.Atoi(second)
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > script.MaxSize {
		return fmt.Errorf("write a width and a height from 1 to %d, such as 1280x720", script.MaxSize)
	}
	return nil
}

// NewGame starts what the flags name, with messages and progress on stderr.
func (s *SceneFlags) NewGame(stderr io.Writer) (*sim.Game, error) {
	if !slices.Contains(scenes.Names(), s.Options.Scene) {
		_, err := scenes.Builtin(s.Options.Scene)
		return nil, usageError{err}
	}
	if s.Options.Scale != 0 && s.Options.Scale != 1 && s.Options.Level == "" {
		return nil, Usagef("-scale applies to a -level; the built-in scenes are in metres")
	}
	if len(s.Options.Clips) > 0 && s.Options.Character == "" {
		return nil, Usagef("-clips goes with -character; a level's [player] has clip_files")
	}
	bar := NewProgress(stderr, "loading "+s.Options.Level)
	defer bar.Close()
	s.Options.Log, s.Options.Progress = bar, bar.Set
	game, err := sim.New(s.Options)
	if errors.As(err, new(profile.UnknownError)) {
		err = usageError{err}
	}
	if err != nil {
		return nil, err
	}
	return game, pause.Install(game)
}

package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/lab/contract"
	"github.com/quell-go/quell/internal/program/cli"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
)

const checkUsage = `Usage: camlab check FILE...
       camlab check -character FILE [-clips FILE]...

Validates meshes (.obj, .glb, .gltf, .vrm), levels, profiles and settings (.toml), and
runs contracts (.json). Every file is checked, even after one fails. What a
model holds, and what is passed over in it, is listed on standard error.`

func check(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("camlab check", flag.ContinueOnError)
	var at moment
	flags.StringVar(&at.clip, "clip", "", "give a mesh's bounds in the clip with this `NAME`, not at rest")
	flags.Float64Var(&at.seconds, "at", 0, "the `SECONDS` into that clip")
	character := flags.String("character", "", "print what is found in this `FILE` as a character: its yaw, its clips and their speeds")
	var clips []string
	cli.AddClips(flags, &clips)
	paths, err := cli.Parse(flags, checkUsage, args, stdout)
	if err != nil {
		return err
	}
	if *character != "" && len(paths) == 0 && at == (moment{}) {
		return checkCharacter(*character, clips, stdout, stderr)
	}
	if *character != "" || len(clips) > 0 {
		return cli.Usagef("-character takes one file, and only -clips goes with it; see camlab check -h")
	}
	if len(paths) == 0 {
		return cli.Usagef("check takes at least one file; see camlab check -h")
	}
	if !(at.seconds >= 0 && at.seconds <= math.MaxFloat32) || at.seconds > 0 && at.clip == "" {
		return cli.Usagef("-at takes 0 or more seconds, and goes with -clip")
	}
	var status error
	for _, path := range paths {
		bar := cli.NewProgress(stderr, "reading "+path)
		summary, err := checkFile(path, at, bar, stdout)
		bar.Close()
		if len(paths) > 1 || !model.IsMesh(path) {
			summary = path + ": " + summary
		}
		if err == nil {
			_, err = fmt.Fprintln(stdout, summary)
		}
		if cli.Status("camlab", err, stderr) != 0 {
			status = cli.ErrReported
		}
	}
	return status
}

func checkFile(path string, at moment, bar *cli.Progress, stdout io.Writer) (summary string, err error) {
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case model.IsMesh(path):
		return checkMesh(path, at, bar)
	case extension == ".json":
		return checkContract(path, stdout)
	case extension == ".toml":
		return checkTOML(path, bar)
	}
	return "", fmt.Errorf("%s: check reads .obj, .glb, .gltf, .vrm, .toml and .json files%s", path, model.ConvertHint(path))
}

func printNotes(out io.Writer, notes []string) {
	for _, note := range notes {
		_, _ = fmt.Fprintln(out, "note:", note)
	}
}

// coordinates prints a point to the micrometre.
func coordinates(point [3]float64) string {
	var parts []string
	for _, x := range point {
		text := strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.6f", x), "0"), ".")
		if text == "-0" {
			text = "0"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ",")
}

func checkContract(path string, stdout io.Writer) (string, error) {
	data, err := textfile.Read(path, contract.MaxFileBytes)
	if err != nil {
		return "", err
	}
	result, err := contract.Run(path, data)
	for _, failure := range result.Failures {
		_, _ = fmt.Fprintln(stdout, "FAIL", failure)
	}
	if err == nil && result.Failed > 0 {
		err = fmt.Errorf("%s: %d of %d cases failed", path, result.Failed, result.Cases)
	}
	return fmt.Sprintf("%d cases passed", result.Cases), err
}

// checkTOML tells levels, profiles and settings apart by which of them knows more of its keys.
func checkTOML(path string, bar *cli.Progress) (string, error) {
	data, err := textfile.Read(path, level.MaxFileBytes)
	if err != nil {
		return "", err
	}
	_, tree, err := decode.ParseTOML(path, data)
	if err != nil {
		return "", err
	}
	known := func(file reflect.Value) (count int) {
		for _, field := range fields.Of(file.Elem()) {
			if tree[field.Key] != nil {
				count++
			}
		}
		return count
	}
	asLevel, asProfile := known(reflect.ValueOf(&level.Level{})), known(reflect.ValueOf(&qcam.Camera{}))
	if known(reflect.ValueOf(&settings.File{})) > max(asLevel, asProfile) {
		read, err := settings.Parse(path, data)
		if err != nil {
			return "", err
		}
		printNotes(bar, read.Warnings)
		return "valid settings", nil
	}
	if asLevel <= asProfile {
		_, err := profile.Read(path)
		return "a valid profile", err
	}
	scene, err := scenes.Load(path, scenes.LoadOptions{Progress: bar.Set})
	if err != nil {
		return "", err
	}
	printNotes(bar, scene.Notes)
	if err := flyShots(scene, bar); err != nil {
		return "", err
	}
	return "a valid level, starting at " + coordinates(scene.Start), nil
}

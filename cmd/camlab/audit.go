package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/internal/cli"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/lab/audit"
)

const auditUsage = `Usage: camlab audit [flags]

Seeded bots walk the reachable level, and each profile's frames are judged
against exact triangles. -profile takes a list, parted by commas; the default is
every built-in one. Without -size, the walks use windows from 4:3 to 32:9. The
exit status is 1 if any profile passes a threshold that was set.`

// threshold is a limit on one figure. NaN is no limit.
type threshold struct {
	flag, help string
	sign       float64 // 1 for a most, −1 for a least
	figure     func(*audit.Result) float64
	limit      float64
}

func addThresholds(flags *flag.FlagSet) []threshold {
	all := []threshold{
		{"max-clipped", "fail above this many `FRAMES` with the lens clipped", 1, func(r *audit.Result) float64 { return float64(r.Clipped) }, 0},
		{"max-behind", "fail above this many `FRAMES` behind a wall", 1, func(r *audit.Result) float64 { return float64(r.Behind) }, 0},
		{"max-pops", "fail above this many `POPS` a minute", 1, func(r *audit.Result) float64 { return r.PopsPerMinute }, 0},
		{"max-hidden", "fail above this many `SECONDS` with the player hidden", 1, func(r *audit.Result) float64 { return r.Hidden }, 0},
		{"max-crowded", "fail above this `SHARE` of frames with the eye within 1 m of the chest, from 0 to 1", 1, func(r *audit.Result) float64 { return r.Crowded }, 0},
		{"max-out-of-frame", "fail above this `SHARE` of frames with the chest off the screen, from 0 to 1", 1, func(r *audit.Result) float64 { return r.OutOfFrame }, 0},
		{"max-lurches", "fail above this many `LURCHES` a minute", 1, func(r *audit.Result) float64 { return r.LurchesPerMinute }, 0},
		{"min-length", "fail below this mean arm length, in `METRES`", -1, func(r *audit.Result) float64 { return r.MeanLength }, 0},
		{"min-coverage", "fail below this `SHARE` of the level covered, from 0 to 1", -1, func(r *audit.Result) float64 { return r.Coverage }, 0},
	}
	for i := range all {
		t := &all[i]
		t.limit = math.NaN()
		flags.Func(t.flag, t.help, func(text string) (err error) {
			if t.limit, err = strconv.ParseFloat(text, 64); err != nil || !(t.limit >= 0) {
				return errors.New("write a number, 0 or more")
			}
			return nil
		})
	}
	return all
}

func runAudit(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("camlab audit", flag.ContinueOnError)
	scene, thresholds := cli.AddSceneFlags(flags), addThresholds(flags)
	var options audit.Options
	flags.Float64Var(&options.Seconds, "seconds", 600, "of walking for each profile, from 10 to 1000000")
	flags.Uint64Var(&options.Seed, "seed", 1, "of the walks")
	flags.BoolVar(&options.Shots, "shots", true, "every fourth bot also runs, jumps, aims, swaps shoulders and locks on")
	flags.Float64Var(&options.FOV, "fov", 0, "pin the vertical field of view, in `DEGREES` (default: a mix)")
	asJSON := flags.Bool("json", false, "print JSON in place of the table")
	page := flags.String("html", "audit.html", "write the page to this `FILE`; \"\" for none")
	rest, err := cli.Parse(flags, auditUsage, args, stdout)
	switch {
	case err != nil:
		return err
	case len(rest) > 0:
		return cli.Usagef("unexpected argument %q; to audit a level, write -level FILE", rest[0])
	case !(options.Seconds > 0 && options.Seconds <= 1e6):
		return cli.Usagef("-seconds must be above 0 and at most 1000000, not %g", options.Seconds)
	}
	var claims textfile.Claims
	if err = prepareAudit(&options, &claims, flags, scene, stderr); err != nil {
		return err
	}
	if file, ok := stdout.(*os.File); ok {
		err = claims.Stream("the report on standard output", file)
	}
	if err = errors.Join(err, claims.Write("the page", *page)); err != nil {
		return err
	}
	bar := cli.NewProgress(stderr, "walking "+options.Scene.Name)
	options.Progress = bar.Set
	report, err := audit.Run(options)
	bar.Close()
	if err != nil {
		return err
	}
	if *asJSON {
		err = json.NewEncoder(stdout).Encode(report)
	} else {
		err = report.WriteTable(stdout)
	}
	if err == nil && *page != "" {
		if err = textfile.Replace(*page, func(out io.Writer) error { return report.WritePage(out, replayCommand(scene)) }); err == nil {
			_, _ = fmt.Fprintln(stderr, "wrote", *page)
		}
	}
	return errors.Join(err, breaches(report, thresholds))
}

// prepareAudit loads the level once, and checks every profile before any walking.
func prepareAudit(options *audit.Options, claims *textfile.Claims, flags *flag.FlagSet, scene *cli.SceneFlags, stderr io.Writer) error {
	options.Profiles = strings.Split(scene.Options.Profile, ",")
	if _, err := os.Stat(scene.Options.Profile); err == nil { // a file may have a comma in its name
		options.Profiles = []string{scene.Options.Profile}
	} else if scene.Options.Profile == "" {
		options.Profiles = assets.ProfileNames()
	}
	flags.Visit(func(f *flag.Flag) {
		if f.Name == "size" {
			options.Size = [2]int{scene.Width, scene.Height}
		}
	})
	for _, profile := range options.Profiles {
		scene.Options.Profile, scene.Options.Loaded = profile, options.Scene
		game, err := scene.NewGame(stderr)
		if err != nil {
			return err
		}
		options.Scene = game.Scene()
		claims.Read(game.Files()...)
	}
	return nil
}

func breaches(report *audit.Report, thresholds []threshold) (err error) {
	for _, result := range report.Profiles {
		for _, t := range thresholds {
			if figure := t.figure(result); t.sign*figure > t.sign*t.limit {
				err = errors.Join(err, fmt.Errorf("%s fails -%s %g, with %.6g", result.Profile, t.flag, t.limit, figure))
			}
		}
	}
	return err
}

var plainWord = regexp.MustCompile(`^[\w./,+-]+$`)

func replayCommand(scene *cli.SceneFlags) func(profile, script string) string {
	words := []string{"game", "-scene", scene.Options.Scene}
	if o := scene.Options; o.Level != "" {
		words = []string{"game", "-level", o.Level}
		if o.Scale != 0 {
			words = append(words, "-scale", fmt.Sprint(o.Scale))
		}
	}
	if at := scene.Options.Spawn; at != nil {
		words = append(words, "-spawn", fmt.Sprintf("%v,%v,%v", at[0], at[1], at[2]))
	}
	return func(profile, script string) string {
		all := slices.Concat(words, []string{"-profile", profile, "-script", script, "-screenshot", "spot.png"})
		for i, word := range all {
			if !plainWord.MatchString(word) {
				all[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
			}
		}
		return strings.Join(all, " ")
	}
}

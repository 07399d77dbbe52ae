package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/lab/audit"
	"github.com/quell-go/quell/internal/program/cli"
)

const auditUsage = `Usage: camlab audit [flags]

Seeded bots walk the reachable level, and each profile's frames are judged
against exact triangles. -profile takes a list, parted by commas; the default is
every built-in one but first_person, top_down and side_on.
Safety is judged from 4:3 to 32:9 and 30 to 90 degrees, and
comfort at 16:9 and 60 degrees; -size and -fov pin both. Bots that run errands
add a quarter to the walks; they count toward safety, and have a table of their
own. If a threshold is set, the exit status is 1 when a profile passes it, or
when too little was seen.`

func runAudit(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("camlab audit", flag.ContinueOnError)
	scene, thresholds := cli.AddSceneFlags(flags), addThresholds(flags)
	scene.AddCharacter(flags)
	var options audit.Options
	flags.Float64Var(&options.Seconds, "seconds", 600, "of restless walking for each profile, from 10 to 1000000")
	flags.Uint64Var(&options.Seed, "seed", 1, "of the walks")
	flags.BoolVar(&options.Shots, "shots", true, "every fourth bot also runs, jumps, aims, swaps shoulders and locks on")
	addLensAndBounds(flags, &options)
	asJSON := flags.Bool("json", false, "print JSON in place of the table")
	page := flags.String("html", "audit.html", "write the page to this `FILE`; \"\" for none")
	against := flags.String("against", "", "say what got better or worse since the run whose -json is in this `FILE`")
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
	if *against != "" {
		claims.Read(*against)
		if options.Against, err = audit.ReadEarlier(*against, options.Profiles); err != nil {
			return err
		}
	}
	options.Pictures = *page != ""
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
		if report.Warning != "" {
			_, _ = fmt.Fprintln(stderr, "warning:", report.Warning)
		}
		if report.Against != nil {
			_, _ = fmt.Fprintln(stderr, report.Against.Headline())
		}
		err = json.NewEncoder(stdout).Encode(report)
	} else {
		err = report.WriteTable(stdout)
	}
	if err == nil && *page != "" {
		if err = textfile.Replace(*page, func(out io.Writer) error { return report.WritePage(out, replayOf(scene, options.Profiles)) }); err == nil {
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
		options.Profiles = slices.DeleteFunc(assets.ProfileNames(), func(name string) bool {
			return name == "first_person" || name == "top_down" || name == "side_on" // they are other kinds of game, and no rivals
		})
	}
	options.Character, options.Clips = scene.Options.Character, scene.Options.Clips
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

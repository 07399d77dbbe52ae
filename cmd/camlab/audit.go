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

// auditCommand is the flags that audit and tune share, and what they name.
type auditCommand struct {
	flags         *flag.FlagSet
	scene         *cli.SceneFlags
	thresholds    limits
	options       audit.Options
	asJSON        bool
	page, against string
	claims        textfile.Claims
}

func runAudit(args []string, stdout, stderr io.Writer) error {
	c := newAuditCommand("camlab audit", "audit.html")
	if err := c.parse(auditUsage, args, stdout); err != nil {
		return err
	}
	if err := c.prepare(stdout, stderr); err != nil {
		return err
	}
	return c.audit(stdout, stderr)
}

func newAuditCommand(name, page string) *auditCommand {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	c := &auditCommand{flags: flags, scene: cli.AddSceneFlags(flags), thresholds: addThresholds(flags)}
	c.scene.AddCharacter(flags)
	flags.Float64Var(&c.options.Seconds, "seconds", 600, "of restless walking for each profile, from 10 to 1000000")
	flags.Uint64Var(&c.options.Seed, "seed", 1, "of the walks")
	flags.BoolVar(&c.options.Shots, "shots", true, "every fourth bot also runs, jumps, aims, swaps shoulders and locks on")
	addLensAndBounds(flags, &c.options)
	flags.BoolVar(&c.asJSON, "json", false, "print JSON in place of the table")
	flags.StringVar(&c.page, "html", page, "write the page to this `FILE`; \"\" for none")
	flags.StringVar(&c.against, "against", "", "say what got better or worse since the run whose -json is in this `FILE`")
	return c
}

func (c *auditCommand) parse(usage string, args []string, stdout io.Writer) error {
	rest, err := cli.Parse(c.flags, usage, args, stdout)
	switch {
	case err != nil:
		return err
	case len(rest) > 0:
		return cli.Usagef("unexpected argument %q; to name a level, write -level FILE", rest[0])
	case !(c.options.Seconds > 0 && c.options.Seconds <= 1e6):
		return cli.Usagef("-seconds must be above 0 and at most 1000000, not %g", c.options.Seconds)
	}
	return nil
}

// prepare reads every input and claims every output, before any walking.
func (c *auditCommand) prepare(stdout, stderr io.Writer) error {
	err := c.load(stderr)
	if err == nil && c.against != "" {
		c.claims.Read(c.against)
		c.options.Against, err = audit.ReadEarlier(c.against, c.options.Profiles)
	}
	if err != nil {
		return err
	}
	c.options.Pictures = c.page != ""
	if file, ok := stdout.(*os.File); ok {
		err = c.claims.Stream("the report on standard output", file)
	}
	return errors.Join(err, c.claims.Write("the page", c.page))
}

func (c *auditCommand) audit(stdout, stderr io.Writer) error {
	bar := cli.NewProgress(stderr, "walking "+c.options.Scene.Name)
	c.options.Progress = bar.Set
	report, err := audit.Run(c.options)
	bar.Close()
	if err != nil {
		return err
	}
	var pageErr error
	if c.page != "" { // first, since a reader such as head may close the output and so end the program
		pageErr = textfile.Replace(c.page, func(out io.Writer) error { return report.WritePage(out, replayOf(c.scene, c.options.Profiles)) })
	}
	err = c.print(report, stdout, stderr)
	if c.page != "" && pageErr == nil {
		_, _ = fmt.Fprintln(stderr, "wrote", c.page)
	}
	return errors.Join(pageErr, err, breaches(report, c.thresholds))
}

func (c *auditCommand) print(report *audit.Report, stdout, stderr io.Writer) error {
	if !c.asJSON {
		return report.WriteTable(stdout)
	}
	if report.Warning != "" {
		_, _ = fmt.Fprintln(stderr, "warning:", report.Warning)
	}
	if report.Against != nil {
		_, _ = fmt.Fprintln(stderr, report.Against.Headline())
	}
	return json.NewEncoder(stdout).Encode(report)
}

// load loads the level once, and checks every profile.
func (c *auditCommand) load(stderr io.Writer) error {
	options, scene := &c.options, c.scene
	options.Profiles = strings.Split(scene.Options.Profile, ",")
	if _, err := os.Stat(scene.Options.Profile); err == nil { // a file may have a comma in its name
		options.Profiles = []string{scene.Options.Profile}
	} else if scene.Options.Profile == "" {
		options.Profiles = slices.DeleteFunc(assets.ProfileNames(), func(name string) bool {
			return name == "first_person" || name == "top_down" || name == "side_on" // they are other kinds of game, and no rivals
		})
	}
	options.Character, options.Clips = scene.Options.Character, scene.Options.Clips
	c.flags.Visit(func(f *flag.Flag) {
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
		c.claims.Read(game.Files()...)
	}
	return nil
}

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/lab/audit"
	"github.com/quell-go/quell/internal/lab/tune"
	"github.com/quell-go/quell/internal/program/cli"
)

const tuneUsage = `Usage: camlab tune [flags] -profile NAME -out FILE

Searches a profile's settings for the lowest audit score on a level; the default
is agile. It writes only the changed keys, and only if fresh walks show a real
gain with no loss of safety. The search grows with -seconds. -html, -against and
the thresholds apply to an audit of the result, which goes to standard error.`

func runTune(args []string, stdout, stderr io.Writer) error {
	c := newAuditCommand("camlab tune", "")
	out := c.flags.String("out", "", "write the tuned profile to this `FILE`")
	if err := c.parse(tuneUsage, args, stdout); err != nil {
		return err
	}
	if *out == "" {
		return cli.Usagef("tune needs -out FILE, for the profile that it writes")
	}
	c.scene.Options.Profile = cmp.Or(c.scene.Options.Profile, "agile")
	if err := c.prepare(stdout, stderr); err != nil {
		return err
	}
	if len(c.options.Profiles) > 1 {
		return cli.Usagef("tune takes one profile, not %d", len(c.options.Profiles))
	}
	if err := c.claims.Write("the tuned profile", *out); err != nil {
		return err
	}
	bar := cli.NewProgress(stderr, "tuning "+c.options.Profiles[0]+" on "+c.options.Scene.Name)
	c.options.Progress = bar.Set
	outcome, err := tune.Run(c.options)
	bar.Close()
	if err != nil {
		return err
	}
	outcome.Before.Profile, outcome.After.Profile = c.options.Profiles[0], *out
	verdict := fmt.Sprintf("No real gain, so nothing was written: %s.", outcome.Refusal)
	if outcome.Refusal == "" {
		if err := writeText(*out, outcome.Text(*out)); err != nil {
			return err
		}
		before, after := outcome.Before.Score, outcome.After.Score
		verdict = fmt.Sprintf("Wrote %s: on fresh walks the score falls from %.1f to %.1f, by %.0f%%.", *out, before, after, 100*(1-after/before))
		c.options.Profiles[0] = *out
	}
	if err := printOutcome(outcome, verdict, c.asJSON, stdout, stderr); err != nil || c.page == "" && c.against == "" && len(c.thresholds) == 0 {
		return err
	}
	c.asJSON = false
	return c.audit(stderr, stderr)
}

func writeText(path, text string) error {
	return textfile.Replace(path, func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
}

func printOutcome(outcome *tune.Outcome, verdict string, asJSON bool, stdout, stderr io.Writer) error {
	if asJSON {
		_, _ = fmt.Fprintln(stderr, verdict)
		return json.NewEncoder(stdout).Encode(outcome)
	}
	err := audit.WriteBeforeAndAfter(stdout, outcome.Before, outcome.After)
	_, printErr := fmt.Fprintf(stdout, "\n%s\n", verdict)
	return errors.Join(err, printErr)
}

// Package tune searches a profile's settings for the lowest audit score on one level.
package tune

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/lab/audit"
	"github.com/quell-go/quell/qcam"
)

const (
	secondsAWalk = 15 // of Options.Seconds, for each walk of a round
	pairsAWalk   = 5
	proofWalks   = 2    // rounds' worth
	leastGain    = 0.05 // of the score
	leastProof   = 1.5  // standard errors
	searchShare  = 0.7  // of the time; the audit takes the rest
)

// Outcome is a tuned profile, and how it did on walks that the search never saw.
type Outcome struct {
	Before  *audit.Result `json:"before"`
	After   *audit.Result `json:"after"`
	Refusal string        `json:"refusal,omitempty"` // why the result is not worth keeping
	Changes string        `json:"changes"`           // the changed keys, as TOML

	base *profile.Profile
}

type tuner struct {
	trial  *audit.Trial
	camera qcam.Camera // that the knobs turn
	knobs  []knob
}

// Run tunes the one profile in the options. The outcome depends only on them.
func Run(options audit.Options) (*Outcome, error) {
	p, err := profile.Open(options.Profiles[0])
	if err != nil {
		return nil, err
	}
	if p.FirstPerson.Enabled || p.TopDown.Enabled || p.SideOn.Enabled || p.Framing.Enabled {
		return nil, fmt.Errorf("%s does not follow the player on an arm that gives way, so there is nothing to tune", p.Name)
	}
	t := &tuner{camera: p.Camera}
	t.camera.Profile, t.knobs = p.Name, knobsOf(&t.camera)
	walks := int(math.Ceil(options.Seconds / secondsAWalk))
	if t.trial, err = audit.NewTrial(options, searchShare/float64((rounds+proofWalks)*walks)); err != nil {
		return nil, err
	}
	best, err := search(t.knobs, walks*pairsAWalk, rand.New(rand.NewPCG(options.Seed, 0)), func(pairs [][2][]float64) ([][]float64, error) {
		return t.compare(pairs, pairsAWalk)
	})
	if err != nil {
		return nil, err
	}
	differences, err := t.compare(slices.Repeat([][2][]float64{{make([]float64, len(best)), best}}, proofWalks*walks), 1)
	if err != nil {
		return nil, err
	}
	o := &Outcome{base: p, Changes: sections(t.knobs, best)}
	if err = o.audit(t.trial); err != nil {
		return nil, err
	}
	o.Refusal = o.refusal(proof(differences))
	return o, nil
}

func (t *tuner) compare(pairs [][2][]float64, pairsAWalk int) (differences [][]float64, err error) {
	var cameras []qcam.Camera
	for _, pair := range pairs {
		for _, positions := range pair {
			for i, k := range t.knobs {
				*k.setting = k.value(positions[i])
			}
			cameras = append(cameras, t.camera)
		}
	}
	walks, err := t.trial.Walk(slices.Collect(slices.Chunk(cameras, 2*pairsAWalk)))
	if err != nil {
		return nil, err
	}
	for terms := range slices.Chunk(slices.Concat(walks...), 2) {
		for i := range terms[1] {
			terms[1][i] -= terms[0][i]
		}
		differences = append(differences, terms[1])
	}
	return differences, nil
}

// audit judges the result from a file, as a game would read it.
func (o *Outcome) audit(trial *audit.Trial) error {
	folder, err := os.MkdirTemp("", "camlab-tune")
	if err != nil {
		return err
	}
	path := filepath.Join(folder, "tuned.toml")
	if err = os.WriteFile(path, []byte(o.Text(path)), 0o600); err == nil {
		o.Before, o.After, err = trial.Judge(path)
	}
	return errors.Join(err, os.RemoveAll(folder))
}

// refusal says why the outcome should not be kept, given the evidence for it in standard errors.
func (o *Outcome) refusal(proof float64) string {
	switch measure := o.After.LessSafe(o.Before); {
	case o.Changes == "":
		return "no setting made a clear difference"
	case measure != "":
		return fmt.Sprintf("the best settings that were found are less safe (%s)", measure)
	case o.After.Score >= (1-leastGain)*o.Before.Score:
		return fmt.Sprintf("the score did not fall by %.0f%% on fresh walks", 100*leastGain)
	case proof < leastProof:
		return "the fall in the score may be luck; more -seconds would tell"
	}
	return ""
}

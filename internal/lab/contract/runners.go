package contract

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/qcam"
)

// Case is what the evaluators' cases share.
type Case[S any] struct {
	Name   string
	Config *decode.Raw // read over the defaults
	State  S
	Dt     float64
	Want   decode.Raw
}

// fill reads the whole case, of which c is a part, and then its config.
func (c *Case[S]) fill(source *decode.Source, path string, tree, whole, config any) error {
	if err := source.Fill(path, tree, whole); err != nil || c.Config == nil || c.Config.Tree == nil {
		return err
	}
	return source.Fill(decode.Join(path, "config"), c.Config.Tree, config)
}

func runSpringArm(source *decode.Source, path string, tree any, check func(string, string, any, values)) error {
	var c struct {
		Case[qcam.SpringArmState]
		Hits []qcam.TraceHit
	}
	config := qcam.DefaultSpringArmConfig()
	if err := c.fill(source, path, tree, &c, &config); err != nil {
		return err
	}
	e := qcam.EvaluateSpringArm(config, c.State, c.Hits, c.Dt)
	check(c.Name, "want", c.Want.Tree, evaluation(e.Valid, e.Mode, e.Issues, values{
		"desired_length": e.DesiredLength, "target_length": e.TargetLength, "adjusted_length": e.AdjustedLength,
		"colliding": e.Colliding, "recovering": e.Recovering,
	}))
	return nil
}

func runAvoidance(source *decode.Source, path string, tree any, check func(string, string, any, values)) error {
	var c struct {
		Case[qcam.CollisionAvoidanceState]
		Obstacles []qcam.Obstacle
	}
	config := qcam.DefaultCollisionAvoidanceConfig()
	if err := c.fill(source, path, tree, &c, &config); err != nil {
		return err
	}
	e := qcam.EvaluateCollisionAvoidance(config, c.State, c.Obstacles, c.Dt, nil)
	occluders := []any{}
	for _, o := range e.Occluders {
		occluders = append(occluders, values{"id": o.ID, "distance": o.Distance, "target_opacity": o.TargetOpacity})
	}
	check(c.Name, "want", c.Want.Tree, evaluation(e.Valid, e.Mode, e.Issues, values{
		"desired_distance": e.DesiredDistance, "target_distance": e.TargetDistance, "adjusted_distance": e.AdjustedDistance,
		"clipping": e.Clipping, "fading": e.Fading, "occluders": occluders,
	}))
	return nil
}

// evaluation adds what both evaluators report to an evaluator's own values.
func evaluation(valid bool, mode qcam.ModeSpec, issues qcam.Issues, own values) values {
	var codes, named []string
	for _, issue := range issues {
		codes, named = append(codes, string(issue.Code)), append(named, issue.Field)
	}
	own["valid"], own["issues"], own["issue_fields"] = valid, list(slices.Compact(codes)...), list(named...)
	own["mode"] = withShot(mode.Shot, values{
		"id": mode.ID, "type": mode.Type, "priority": int64(mode.Priority), "active": mode.Active, "blend_time": mode.BlendTime,
	})
	return withShot(mode.Shot, own)
}

func withShot(shot qcam.Shot, into values) values {
	forward, up, q := shot.Forward(), shot.Up(), shot.Rotation
	maps.Copy(into, values{
		"position": list(shot.Position[:]...), "forward": list(forward[:]...), "up": list(up[:]...), "rotation": list(q.V[0], q.V[1], q.V[2], q.W),
		"yaw": shot.Angles().Yaw, "pitch": shot.Angles().Pitch, "fov": shot.FOV,
	})
	return into
}

// submission is a mode in a manager's case.
type submission struct {
	ID, Type string
	Priority int
	Active   bool
	Position mgl64.Vec3
	qcam.Angles
	Pivot     *mgl64.Vec3
	FOV       float64
	BlendTime float64
}

// SetDefaults implements decode.Defaulter.
func (s *submission) SetDefaults() { s.Active, s.FOV = true, 60 }

func runManager(source *decode.Source, path string, tree any, check func(string, string, any, values)) error {
	var c struct {
		Name  string
		Steps []struct {
			Submit []submission
			Remove []string
			Dt     float64
			Want   decode.Raw
		}
	}
	if err := source.Fill(path, tree, &c); err != nil {
		return err
	}
	var manager qcam.Manager
	for i, step := range c.Steps {
		refused := []string{}
		for _, s := range step.Submit {
			mode := qcam.ModeSpec{ID: s.ID, Type: s.Type, Priority: s.Priority, Active: s.Active, BlendTime: s.BlendTime}
			mode.Pose, mode.FOV = qcam.Pose{Position: s.Position, Rotation: s.Rotation()}, s.FOV
			if s.Pivot != nil {
				mode.Pivot, mode.HasPivot = *s.Pivot, true
			}
			if manager.Submit(mode) != nil {
				refused = append(refused, s.ID)
			}
		}
		for _, id := range step.Remove {
			manager.Remove(id)
		}
		shot, _ := manager.Update(step.Dt)
		winner, _ := manager.Winner()
		if _, blending := manager.Blending(); step.Want.Tree != nil {
			check(c.Name, decode.Index("steps", i)+".want", step.Want.Tree, withShot(shot, values{"winner": winner.ID, "blending": blending, "refused": list(refused...)}))
		}
	}
	return nil
}

package qcam

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// IssueCode is the kind of an [Issue].
type IssueCode string

// The codes, in the order in which they are reported. All but
// [NoClearCameraSpace], [DroppedWrite] and [TargetInCollider] are blocking: the result that carries one is not valid.
const (
	InvalidConfig      IssueCode = "invalid_config"
	InvalidState       IssueCode = "invalid_state"
	InvalidTrace       IssueCode = "invalid_trace"
	InvalidObstacle    IssueCode = "invalid_obstacle"
	InvalidDeltaTime   IssueCode = "invalid_delta_time"
	NoClearCameraSpace IssueCode = "no_clear_camera_space"
	DroppedWrite       IssueCode = "dropped_write"
	TargetInCollider   IssueCode = "target_in_collider"
)

func (code IssueCode) blocks() bool {
	return code != NoClearCameraSpace && code != DroppedWrite && code != TargetInCollider
}

// Issue is one fault in a config or an input, or a warning about a result.
type Issue struct {
	Code    IssueCode
	Field   string // as files spell it, such as "probe_radius" or "hits[2].distance"
	Problem string // what would be accepted
}

// Error returns the field and its problem.
func (i Issue) Error() string { return i.Field + " " + i.Problem }

// Issues lists faults. It is nil, and costs no allocation, when there are none.
// Treat it as read-only.
type Issues []Issue

// Has reports whether any issue has the code.
func (list Issues) Has(code IssueCode) bool {
	return slices.ContainsFunc(list, func(i Issue) bool { return i.Code == code })
}

// checker collects the issues of one value after another.
type checker struct {
	issues Issues
	code   IssueCode
	list   string // names the slice being checked, if any
	index  int
}

func configChecker() checker { return checker{code: InvalidConfig} }

func (c *checker) require(ok bool, field, problem string) {
	if !ok {
		c.report(field, problem)
	}
}

func (c *checker) report(field, problem string) {
	if c.list != "" {
		field = fmt.Sprintf("%s[%d].%s", c.list, c.index, field)
	}
	c.issues = append(c.issues, Issue{c.code, field, problem})
}

func (c *checker) number(field string, x float64) {
	c.require(finite(x), field, "must be a finite number")
}

func (c *checker) vector(field string, v mgl64.Vec3) {
	c.require(finiteVec(v), field, "must be three finite numbers")
}

func (c *checker) notNegative(field string, x float64) {
	c.require(x >= 0 && finite(x), field, "must be a finite number, 0 or more")
}

func (c *checker) positive(field string, x float64) {
	c.require(x > 0 && finite(x), field, "must be a finite number above 0")
}

func (c *checker) within(field string, x, low, high float64) {
	if !(x >= low && x <= high) {
		c.report(field, fmt.Sprintf("must be from %g to %g", low, high))
	}
}

func (c *checker) fraction(field string, x float64) {
	c.require(x >= 0 && x <= 1, field, "must be from 0 to 1")
}

func (c *checker) pitch(field string, x float64) {
	c.require(x >= -90 && x <= 90, field, "must be from -90 to 90 degrees")
}

func (c *checker) fov(field string, x float64) {
	c.require(validFOV(x), field, "must be strictly between 0 and 180 degrees")
}

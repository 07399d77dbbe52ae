package systems

import (
	"slices"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func TestTheTickRunsEveryStageOfTheCameraInItsOrder(t *testing.T) {
	var scheduled, stages []string
	for _, system := range NewSchedule().systems {
		if system.stage.run != nil {
			scheduled = append(scheduled, system.Name)
		}
	}
	for _, stage := range qcam.Stages() {
		stages = append(stages, stage.Name)
	}
	if !slices.Equal(scheduled, stages) {
		t.Errorf("the tick runs %v\nand a bare camera %v", scheduled, stages)
	}
}

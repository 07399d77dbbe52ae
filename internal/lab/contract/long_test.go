package contract

import (
	"fmt"
	"strings"
	"testing"
)

func TestALongNameIsNotRepeatedInEveryFailure(t *testing.T) {
	text := fmt.Sprintf(`{"contract": "manager", "cases": [{"name": %q, "steps": [{"submit": [{"id": %[1]q}], "want": {"winner": "b"}}]}]}`,
		strings.Repeat("a", 100_000))
	result, err := Run("f", []byte(text))
	if err != nil || len(result.Failures) != 1 || len(result.Failures[0]) > 300 {
		t.Errorf("got %.400q, %v", result.Failures, err)
	}
}

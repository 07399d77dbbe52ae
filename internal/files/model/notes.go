package model

import (
	"fmt"
	"slices"
)

// maxLines limits the notes and the report, so that a file of a million faults does not bury the first.
const maxLines = 200

func (m *Model) note(format string, args ...any) {
	m.Notes = appendLine(m.Notes, m.Name+": ", format, args...)
}

func (m *Model) report(format string, args ...any) {
	m.Report = appendLine(m.Report, "", format, args...)
}

func appendLine(lines []string, prefix, format string, args ...any) []string {
	switch {
	case len(lines) > maxLines:
		return lines
	case len(lines) == maxLines:
		return append(lines, prefix+"and more")
	}
	if line := prefix + fmt.Sprintf(format, args...); !slices.Contains(lines, line) {
		return append(lines, line)
	}
	return lines
}

package model

import (
	"fmt"
	"slices"
	"strings"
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

// lostTextures is the textures that cannot be used, for one cause.
type lostTextures struct {
	cause string // such as "is damaged"
	names []string
}

func (s *source) lose(name string, cause error) {
	i := slices.IndexFunc(s.lost, func(l lostTextures) bool { return l.cause == cause.Error() })
	if i < 0 {
		i, s.lost = len(s.lost), append(s.lost, lostTextures{cause: cause.Error()})
	}
	if !slices.Contains(s.lost[i].names, name) {
		s.lost[i].names = append(s.lost[i].names, name)
	}
}

// noteLost makes one note of them all, so that they do not bury the others.
func (m *Model) noteLost(lost []lostTextures) {
	const mostCauses = 4
	var causes []string
	count := 0
	for _, l := range lost {
		count += len(l.names)
		cause := l.names[0] + " " + l.cause
		if len(l.names) > 1 {
			cause += fmt.Sprintf(" (and %d more like it)", len(l.names)-1)
		}
		causes = append(causes, cause)
	}
	if len(causes) > mostCauses {
		causes = append(causes[:mostCauses], "and more")
	}
	if count == 1 {
		m.note("using a plain colour, since %s", causes[0])
	} else if count > 1 {
		m.note("using plain colours in place of %d textures, since %s", count, strings.Join(causes, "; "))
	}
}

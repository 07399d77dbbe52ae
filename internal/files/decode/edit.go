package decode

import (
	"regexp"
	"slices"
	"strings"
)

var assignedValue = regexp.MustCompile(`=[ \t]*([^#]*[^#\s])`)

// Set returns the cleaned text that the source was read from, with a key's line changed or
// added. Some TOML, such as an inline table, does not survive that, so read the result back.
func (s *Source) Set(text, section, key, value string) string {
	lines, assignment := strings.Split(strings.TrimSuffix(text, "\n"), "\n"), key+" = "+value
	switch own, header := s.Line(Join(section, key)), s.Line(section); {
	case own > 0:
		if at := assignedValue.FindStringSubmatchIndex(lines[own-1]); at != nil {
			lines[own-1] = lines[own-1][:at[2]] + value + lines[own-1][at[3]:]
		}
	case section == "":
		lines = slices.Insert(lines, max(s.Line("version"), openingComment(lines)), assignment)
	case header > 0:
		lines = slices.Insert(lines, header, assignment)
	default:
		lines = append(lines, "", "["+section+"]", assignment)
	}
	return strings.Join(lines, "\n") + "\n"
}

// openingComment counts the lines of a comment at the top that is about the file, and not about the line below it.
func openingComment(lines []string) int {
	end := slices.IndexFunc(lines, func(line string) bool { return !strings.HasPrefix(line, "#") })
	switch {
	case end < 0:
		return len(lines)
	case end > 0 && strings.TrimSpace(lines[end]) == "":
		return end + 1
	}
	return 0
}

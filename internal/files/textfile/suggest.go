package textfile

import (
	"fmt"
	"slices"
	"strings"
)

// Unknown returns the error for a word that is none of the known ones, such as
// a key. It suggests the nearest, and lists them all if they are few.
func Unknown(what, word string, known []string) error {
	word = Excerpt(word)
	text := fmt.Sprintf("unknown %s %q", what, word)
	nearest, fewest := "", len(word)+1
	for _, candidate := range known {
		edits := editDistance(strings.ToLower(word), strings.ToLower(candidate))
		if len(word) > 2 && strings.Contains(candidate, strings.ToLower(word)) {
			edits = min(edits, 2)
		}
		if edits > 0 && sameLetters(strings.ToLower(word), candidate) { // typed in the wrong order
			edits = 1
		}
		if edits < fewest {
			nearest, fewest = candidate, edits
		}
	}
	if nearest != "" && fewest <= max(2, len(word)/2) {
		text += fmt.Sprintf("; did you mean %q?", nearest)
	}
	if len(known) > 0 && len(known) <= 32 {
		text += " (known: " + strings.Join(known, ", ") + ")"
	}
	return fmt.Errorf("%s", text)
}

// Excerpt shortens a user's word for a message.
func Excerpt(word string) string {
	const longest = 60
	if len(word) > longest {
		return strings.ToValidUTF8(word[:longest], "") + "…"
	}
	return word
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// IsSlipOf reports whether a word is another but for its case, one letter, or the order of its letters.
func IsSlipOf(word, meant string) bool {
	word, meant = strings.ToLower(Excerpt(word)), strings.ToLower(meant)
	return editDistance(word, meant) <= 1 || sameLetters(word, meant)
}

package overlay

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// wrap breaks text into lines no wider than width: at spaces, between Chinese or Japanese characters, and inside a word that is wider by itself.
func (c *canvas) wrap(s string, f font, width float64) (lines []string) {
	for field := range strings.FieldsSeq(s) {
		gap := " "
		for _, word := range wordsOf(field) {
			lines = c.appendWord(lines, gap, word, f, width)
			gap = ""
		}
	}
	return lines
}

func (c *canvas) appendWord(lines []string, gap, word string, f font, width float64) []string {
	if last := len(lines) - 1; last >= 0 && c.measure(lines[last]+gap+word, f) <= width {
		lines[last] += gap + word
		return lines
	}
	for word != "" {
		end := c.fitting(word, f, width)
		lines, word = append(lines, word[:end]), word[end:]
	}
	return lines
}

// wordsOf splits Chinese or Japanese text where Unicode lets a line end, which keeps punctuation with its word. Other text stays whole.
func wordsOf(field string) (words []string) {
	if !strings.ContainsFunc(field, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }) {
		return []string{field}
	}
	var breaks segmenter.Segmenter
	breaks.Init([]rune(field))
	for pieces := breaks.LineIterator(); pieces.Next(); {
		words = append(words, string(pieces.Line().Text))
	}
	return words
}

// fitting returns the length in bytes of the longest start of s that fits in width, and one character at least.
func (c *canvas) fitting(s string, f font, width float64) int {
	const longestWord = 200 // bytes that are worth measuring whole
	if len(s) <= longestWord && c.measure(s, f) <= width {
		return len(s)
	}
	end := 0
	for next := range s + " " {
		if end > 0 && c.measure(s[:next], f) > width {
			break
		}
		end = next
	}
	return end
}

package textfile

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

var byMark = map[string]encoding.Encoding{
	"\xEF\xBB\xBF": unicode.UTF8BOM,
	"\xFF\xFE":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xFE\xFF":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// Restyle is the reverse of [Clean]: it gives text the line ends and the encoding of an original file.
func Restyle(text string, original []byte) ([]byte, error) {
	if bytes.IndexByte(original, '\r') >= 0 {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	for mark, style := range byMark {
		if bytes.HasPrefix(original, []byte(mark)) {
			return style.NewEncoder().Bytes([]byte(text))
		}
	}
	return []byte(text), nil
}

package textfile

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Clean returns text with no byte-order mark and with LF line ends, and UTF-16
// as UTF-8. Line numbers do not change. Bytes of a legacy code page stay as they
// are, so that two names written in one stay different.
func Clean(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // this decoder refuses nothing
	text = bytes.TrimSuffix(text, []byte("\uFFFD"))                         // one byte added to the end of UTF-16
	text = bytes.TrimSuffix(text, []byte{0x1A})                             // the end-of-file mark of old DOS tools
	if bytes.IndexByte(text, '\r') < 0 {
		return text // which saves two copies of a large mesh
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

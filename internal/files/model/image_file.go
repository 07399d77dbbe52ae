package model

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
)

var errCutShort = errors.New("the file is cut short")

// inspectImage finds what it can without decoding: whether a file is whole, and whether it may have alpha.
func inspectImage(data []byte, format string, config image.Config) (hasAlpha bool, err error) {
	switch format {
	case "png":
		return inspectPNG(data)
	case "jpeg":
		lastScan := bytes.LastIndex(data, []byte{0xff, 0xda})
		if lastScan < 0 || !bytes.Contains(data[lastScan:], []byte{0xff, 0xd9}) { // no marker ends it
			_, _, err = image.Decode(bytes.NewReader(data)) // a camera may have added anything after the picture
		}
		return false, err
	case "webp":
		if uint64(binary.LittleEndian.Uint32(data[4:]))+8 > uint64(len(data))+1 { // writers may leave out a byte of padding
			return false, errCutShort
		}
	}
	return config.ColorModel != color.YCbCrModel, nil
}

func inspectPNG(data []byte) (hasAlpha bool, err error) {
	const signature, colorType, alphaBit, framing = 8, 25, 4, 12 // a chunk has a length, a name and a checksum
	hasAlpha = data[colorType]&alphaBit != 0
	for rest := data[signature:]; len(rest) >= framing; {
		length := binary.BigEndian.Uint32(rest)
		if uint64(length) > uint64(len(rest)-framing) {
			break
		}
		chunk := rest[4 : 8+length]
		if crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(rest[8+length:]) {
			return false, errors.New("a checksum is wrong")
		}
		switch string(chunk[:4]) {
		case "tRNS":
			hasAlpha = true
		case "IEND":
			return hasAlpha, nil
		}
		rest = rest[framing+length:]
	}
	return false, errCutShort
}

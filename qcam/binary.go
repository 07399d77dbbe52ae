package qcam

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
)

// Saved bytes are a four-letter tag, a version byte, the value, and a CRC-32 of all that.
const (
	cameraTag     = "QCAM"
	rigTag        = "QRIG"
	binaryVersion = 1
)

var errDamaged = errors.New("qcam: the saved camera is damaged or cut short")

// MarshalBinary returns all of the camera's settings and state. A camera restored
// from them goes on with the same bits, and later releases read them too.
func (c Camera) MarshalBinary() ([]byte, error) { return marshal(cameraTag, &c), nil }

// UnmarshalBinary restores a camera. After an error it is as it was.
func (c *Camera) UnmarshalBinary(data []byte) error {
	read := NewCamera() // for any part that is newer than the bytes
	if err := unmarshal(cameraTag, data, &read); err != nil {
		return err
	}
	if uint(read.Manager.count) > MaxModes || uint(read.fades.count) > maxListed {
		return errDamaged
	}
	*c = read
	return nil
}

// MarshalBinary is [Camera.MarshalBinary] for a rig. JSON would leave out its private state.
func (r Rig) MarshalBinary() ([]byte, error) { return marshal(rigTag, &r), nil }

// UnmarshalBinary restores a rig. After an error it is as it was.
func (r *Rig) UnmarshalBinary(data []byte) error {
	var read Rig
	if err := unmarshal(rigTag, data, &read); err != nil {
		return err
	}
	*r = read
	return nil
}

func marshal[T any](tag string, value *T) []byte {
	data := appendStruct(append([]byte(tag), binaryVersion), reflect.ValueOf(value).Elem(), true)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func unmarshal[T any](tag string, data []byte, into *T) error {
	start, end := len(tag)+1, len(data)-crc32.Size
	switch {
	case !bytes.HasPrefix(data, []byte(tag)):
		return fmt.Errorf("qcam: these bytes are not a saved %T", *into)
	case end < start || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return errDamaged
	case data[len(tag)] != binaryVersion:
		return fmt.Errorf("qcam: the saved camera is of version %d, and this release reads version %d", data[len(tag)], binaryVersion)
	}
	r := valueReader{data: data[start:end]}
	r.read(reflect.ValueOf(into).Elem())
	if r.err == nil && len(r.data) > 0 {
		return errDamaged
	}
	return r.err
}

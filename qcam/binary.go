package qcam

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"sync"
)

// Saved bytes are a four-letter tag, a version byte, the value, and a CRC-32 of all that.
// The value's first field is its layout.
const (
	binaryVersion = 1
	layoutField   = "@layout"
)

// savedFormat is how a Camera or a Rig is saved.
type savedFormat struct {
	tag         string
	layout      func() string // of this release
	firstLayout string        // of bytes that carry none
}

// These are functions, so that a program which saves nothing links no layout.
func cameraFormat() savedFormat { return savedFormat{"QCAM", cachedLayout[Camera], firstCameraLayout} }
func rigFormat() savedFormat    { return savedFormat{"QRIG", cachedLayout[Rig], firstRigLayout} }

var layouts sync.Map // by type

func cachedLayout[T any]() string {
	t := reflect.TypeFor[T]()
	layout, ok := layouts.Load(t)
	if !ok {
		layout, _ = layouts.LoadOrStore(t, layoutOf(t))
	}
	return layout.(string)
}

var errDamaged = errors.New("qcam: the saved camera is damaged or cut short")

// MarshalBinary returns all of the camera's settings and state. A camera restored
// from them goes on with the same bits, and later releases read them too.
func (c Camera) MarshalBinary() ([]byte, error) { return marshal(cameraFormat(), &c), nil }

// UnmarshalBinary restores a camera. A part whose state another release laid out
// differently starts afresh. Damage or a NaN is an error. After an error it is as it was.
func (c *Camera) UnmarshalBinary(data []byte) error {
	var read Camera
	for i := range partFields {
		read.part(i).reset() // one that is newer than the bytes is off, with its default settings
	}
	if err := unmarshal(cameraFormat(), data, &read); err != nil {
		return err
	}
	if uint(read.Manager.count) > MaxModes || uint(read.fades.count) > maxListed {
		return errDamaged
	}
	*c = read
	return nil
}

// MarshalBinary is [Camera.MarshalBinary] for a rig. JSON would leave out its private state.
func (r Rig) MarshalBinary() ([]byte, error) { return marshal(rigFormat(), &r), nil }

// UnmarshalBinary restores a rig. After an error it is as it was.
func (r *Rig) UnmarshalBinary(data []byte) error {
	var read Rig
	if err := unmarshal(rigFormat(), data, &read); err != nil {
		return err
	}
	*r = read
	return nil
}

func marshal[T any](format savedFormat, value *T) []byte {
	data := append([]byte(format.tag), binaryVersion)
	data = appendText(appendText(data, layoutField), format.layout())
	data = appendStruct(data, reflect.ValueOf(value).Elem(), true)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func unmarshal[T any](format savedFormat, data []byte, into *T) error {
	start, end := len(format.tag)+1, len(data)-crc32.Size
	switch {
	case !bytes.HasPrefix(data, []byte(format.tag)):
		return fmt.Errorf("qcam: these bytes are not a saved %T", *into)
	case end < start || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return errDamaged
	case data[len(format.tag)] != binaryVersion:
		return fmt.Errorf("qcam: the saved camera is of version %d, and this release reads version %d", data[len(format.tag)], binaryVersion)
	}
	r := valueReader{data: data[start:end]}
	layout := format.firstLayout
	if bytes.HasPrefix(r.data, appendText(nil, layoutField)) {
		r.text()
		layout = r.text()
	}
	whole := parseLayout(layout)
	if whole == nil {
		return errDamaged
	}
	r.read(whole, reflect.ValueOf(into).Elem())
	if r.err == nil && len(r.data) > 0 {
		return errDamaged
	}
	return r.err
}

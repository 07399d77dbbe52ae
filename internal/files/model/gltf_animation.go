package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
)

// readWeights reads the first four joints of each vertex. One with no weight follows its first joint.
func (r *gltfReader) readWeights(p *Primitive, spec *gltfPrimitive) {
	joints := attribute(r, p, spec.Attributes, "JOINTS_0", "", func(a *accessor, i int) (joints [4]uint16) {
		for k := range joints {
			joints[k] = uint16(mgl64.Clamp(a.at(i, k), 0, math.MaxUint16))
		}
		return joints
	})
	weights := attribute(r, p, spec.Attributes, "WEIGHTS_0", "", func(a *accessor, i int) (weights [4]float32) {
		total := a.at(i, 0) + a.at(i, 1) + a.at(i, 2) + a.at(i, 3)
		if !(total > 0) {
			return [4]float32{1}
		}
		for k := range weights {
			weights[k] = float32(a.at(i, k) / total)
		}
		return weights
	})
	if joints != nil && weights != nil {
		p.Joints, p.Weights = joints, weights
	}
	if _, more := spec.Attributes["JOINTS_1"]; more {
		r.model.report("passed over each vertex's joints after the first four")
	}
}

// skinFor returns a skin, after checking that it has every joint that a primitive uses.
func (r *gltfReader) skinFor(index int, p *Primitive) (*Skin, error) {
	skin, err := r.skin(index)
	if err = cmp.Or(err, r.spend(len(p.Joints), 8)); err != nil {
		return nil, fmt.Errorf("skin %d: %w", index, err)
	}
	for i := range p.Joints {
		for k, joint := range p.Joints[i] {
			if int(joint) < len(skin.Joints) {
				continue
			}
			if p.Weights[i][k] != 0 {
				return nil, fmt.Errorf("joint index %d is out of range: skin %d has %d", joint, index, len(skin.Joints))
			}
			p.Joints[i][k] = 0 // exporters fill unused places with anything
		}
	}
	return skin, nil
}

func (r *gltfReader) skin(index int) (skin *Skin, err error) {
	if err := within("skin", index, len(r.doc.Skins)); err != nil || r.skins[index] != nil {
		return r.skins[index], err
	}
	spec := &r.doc.Skins[index]
	skin = &Skin{InverseBinds: slices.Repeat([]mgl64.Mat4{mgl64.Ident4()}, len(spec.Joints))}
	if spec.InverseBindMatrices != nil {
		skin.InverseBinds, err = listOf(r, *spec.InverseBindMatrices, "MAT4", "bind", func(a *accessor, i int) (m mgl64.Mat4) {
			for k := range m {
				m[k] = a.at(i, k)
			}
			return m
		})
	}
	if err == nil && (len(spec.Joints) == 0 || len(skin.InverseBinds) < len(spec.Joints)) {
		err = fmt.Errorf("has %d joints and %d inverse bind matrices", len(spec.Joints), len(skin.InverseBinds))
	}
	for _, joint := range spec.Joints {
		if err = cmp.Or(err, within("node", joint, len(r.doc.Nodes))); err == nil {
			skin.Joints = append(skin.Joints, r.nodeIndex[joint])
		}
	}
	r.skins[index] = skin
	return skin, err
}

// readClips notes a broken clip and goes on, since the model is whole without it.
func (r *gltfReader) readClips() {
	clips := newNames()
	for _, spec := range r.doc.Animations {
		clips.inFile[spec.Name] = true
	}
	for i := range r.doc.Animations {
		spec := &r.doc.Animations[i]
		clip := Clip{Name: clips.give(spec.Name, fmt.Sprint("animation_", i))}
		if spec.Name != "" && clip.Name != spec.Name {
			r.model.report("found another clip named %q, and numbered it", textfile.Excerpt(spec.Name))
		}
		if err := r.readChannels(&clip, spec); err != nil {
			r.model.note("the clip %q is passed over: %v", textfile.Excerpt(clip.Name), err)
			continue
		}
		r.model.Clips = append(r.model.Clips, clip)
		r.model.report("found the clip %q, of %.3g s", textfile.Excerpt(clip.Name), clip.Seconds)
	}
}

func (r *gltfReader) readChannels(clip *Clip, spec *gltfAnimation) error {
	for _, c := range spec.Channels {
		kind, known := map[string]string{"translation": "VEC3", "scale": "VEC3", "rotation": "VEC4", "weights": "SCALAR"}[c.Target.Path]
		if c.Target.Node == nil || !known {
			r.model.report("passed over animation of other things than nodes and morph targets")
			continue
		}
		if err := cmp.Or(within("node", *c.Target.Node, len(r.doc.Nodes)), within("sampler", c.Sampler, len(spec.Samplers))); err != nil {
			return err
		}
		read := channel{node: r.nodeIndex[*c.Target.Node], path: c.Target.Path}
		if read.node < 0 || kind == "SCALAR" && r.model.Nodes[read.node].Weights == nil {
			continue
		}
		if err := r.readKeys(&read, spec.Samplers[c.Sampler], kind); err != nil {
			return err
		}
		clip.channels = append(clip.channels, read)
		clip.Seconds = max(clip.Seconds, float64(read.times[len(read.times)-1]))
	}
	return nil
}

func (r *gltfReader) readKeys(c *channel, sampler gltfSampler, kind string) (err error) {
	c.interpolation = sampler.Interpolation
	if c.times, err = r.floats(sampler.Input, "SCALAR"); err != nil {
		return err
	}
	if c.values, err = r.floats(sampler.Output, kind); err != nil {
		return err
	}
	perKey := typeWidths[kind]
	if c.path == "weights" {
		perKey = len(r.model.Nodes[c.node].Weights)
	}
	if c.interpolation == "CUBICSPLINE" {
		perKey *= 3
	}
	if len(c.times) == 0 || len(c.values) != perKey*len(c.times) {
		return fmt.Errorf("its %s has %d keys and %d numbers", c.path, len(c.times), len(c.values))
	}
	return nil
}

// floats returns all the numbers of an accessor, which must be finite.
func (r *gltfReader) floats(index int, kind string) ([]float32, error) {
	a, err := r.accessor(index, kind)
	if list, ok := r.lists[listKey{index, "floats"}].([]float32); ok || err != nil {
		return list, err
	}
	width := typeWidths[kind]
	if err := r.spend(a.count, 4*width); err != nil {
		return nil, err
	}
	list := make([]float32, a.count*width)
	for i := range list {
		value := a.at(i/width, i%width)
		if !(math.Abs(value) <= MaxCoordinate) {
			return nil, fmt.Errorf("accessor %d holds %g", index, value)
		}
		list[i] = float32(value)
	}
	r.lists[listKey{index, "floats"}] = list
	return list, nil
}

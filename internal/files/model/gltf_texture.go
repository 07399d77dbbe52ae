package model

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
)

// mapping returns the set of texture coordinates, and KHR_texture_transform's matrix for them.
func (u *gltfTextureUse) mapping() (set int, toUV mgl64.Mat3) {
	t := &u.Extensions.Transform
	offset, scale := mgl64.Vec2{}, mgl64.Vec2{1, 1}
	copy(offset[:], t.Offset)
	copy(scale[:], t.Scale)
	return *cmp.Or(t.TexCoord, &u.TexCoord), mgl64.Translate2D(offset.Elem()).Mul3(mgl64.HomogRotate2D(-t.Rotation)).Mul3(mgl64.Scale2D(scale.Elem()))
}

// texture returns nil, with a note, for one that cannot be read.
func (r *gltfReader) texture(use *gltfTextureUse, used channels) *Texture {
	const nearest, linear, clampToEdge, mirroredRepeat = 9728, 9729, 33071, 33648
	if use == nil {
		return nil
	}
	if within("texture", use.Index, len(r.doc.Textures)) != nil {
		r.lose(fmt.Sprint("texture index ", use.Index), fmt.Errorf("is out of range: the file has %d", len(r.doc.Textures)))
		return nil
	}
	spec := &r.doc.Textures[use.Index]
	source := cmp.Or(spec.Extensions.WebP.Source, spec.Source)
	if source == nil || within("image", *source, len(r.doc.Images)) != nil {
		r.lose(fmt.Sprint("texture ", use.Index), errors.New("has no PNG, JPEG or WebP image"))
		return nil
	}
	texture := &Texture{Image: r.image(gltfImageKey{*source, used})}
	if texture.Image == nil {
		return nil
	}
	if spec.Sampler != nil && within("sampler", *spec.Sampler, len(r.doc.Samplers)) == nil {
		s, wraps := r.doc.Samplers[*spec.Sampler], map[int]Wrap{clampToEdge: Clamp, mirroredRepeat: Mirror}
		texture.Wrap = [2]Wrap{wraps[s.WrapS], wraps[s.WrapT]}
		texture.Blocky, texture.NoMipmaps = s.MagFilter == nearest, s.MinFilter == nearest || s.MinFilter == linear
	}
	return texture
}

type gltfImageKey struct {
	index int
	used  channels
}

func (r *gltfReader) image(key gltfImageKey) *Image {
	if known, tried := r.images[key]; tried {
		return known
	}
	spec, name := &r.doc.Images[key.index], fmt.Sprint("image ", key.index)
	if spec.URI != "" && !strings.HasPrefix(spec.URI, "data:") {
		name = fmt.Sprintf("the texture %q", textfile.Excerpt(spec.URI))
	}
	read, err := r.readGLTFImage(spec, key.used)
	if err != nil {
		r.lose(name, err)
	} else {
		read.Name = name
	}
	r.images[key] = read
	return read
}

func (r *gltfReader) readGLTFImage(spec *gltfImage, used channels) (*Image, error) {
	var data []byte
	var err error
	switch {
	case spec.BufferView != nil:
		data, _, err = r.view(*spec.BufferView)
		data = bytes.Clone(data) // or the image would keep the whole file
	case strings.HasPrefix(spec.URI, "data:"):
		data, err = decodeDataURI(spec.URI)
	default:
		name, err := fileOf(spec.URI)
		if err != nil {
			return nil, err
		}
		return r.readImage(name, used)
	}
	if err != nil {
		return nil, err
	}
	return r.imageOf(data, used)
}

package model

// document is the part of glTF 2.0 that is read. A field's key is its name with a small first letter,
// unless it has a tag. Pointers tell an absent value from a zero, such as a scale of zero from no scale.
type document struct {
	Asset              struct{ Version, MinVersion string }
	ExtensionsRequired []string
	Extensions         struct {
		OldVRM *struct{} `key:"VRM"`
	}
	Scene       int
	Scenes      []struct{ Nodes []int }
	Nodes       []gltfNode
	Meshes      []gltfMesh
	Materials   []gltfMaterial
	Textures    []gltfTexture
	Images      []gltfImage
	Samplers    []struct{ MagFilter, MinFilter, WrapS, WrapT int }
	Cameras     []gltfCamera
	Skins       []gltfSkin
	Animations  []gltfAnimation
	Accessors   []gltfAccessor
	BufferViews []gltfView
	Buffers     []struct {
		URI        string `key:"uri"`
		ByteLength int
	}
}

type gltfNode struct {
	Name                                          string
	Mesh, Skin, Camera                            *int
	Children                                      []int
	Matrix, Translation, Rotation, Scale, Weights []float64
	Extras                                        any
	Extensions                                    struct {
		Instancing struct{ Attributes map[string]int } `key:"EXT_mesh_gpu_instancing"`
		Visibility struct{ Visible *bool }             `key:"KHR_node_visibility"`
		Light      *struct{}                           `key:"KHR_lights_punctual"`
	}
}

type gltfMesh struct {
	Primitives []gltfPrimitive
	Weights    []float64
	Extras     any
}

type gltfPrimitive struct {
	Attributes              map[string]int
	Targets                 []map[string]int
	Indices, Material, Mode *int
}

type gltfMaterial struct {
	PbrMetallicRoughness struct {
		BaseColorFactor  []float64
		BaseColorTexture *gltfTextureUse
	}
	EmissiveFactor  []float64
	EmissiveTexture *gltfTextureUse
	AlphaMode       string
	AlphaCutoff     *float64
	DoubleSided     bool
	Extensions      struct {
		Transmission struct {
			TransmissionFactor  float64
			TransmissionTexture *gltfTextureUse
		} `key:"KHR_materials_transmission"`
		Unlit     *struct{}                           `key:"KHR_materials_unlit"`
		Strength  struct{ EmissiveStrength *float64 } `key:"KHR_materials_emissive_strength"`
		SpecGloss *struct {
			DiffuseFactor  []float64
			DiffuseTexture *gltfTextureUse
		} `key:"KHR_materials_pbrSpecularGlossiness"`
	}
}

type gltfTextureUse struct {
	Index, TexCoord int
	Extensions      struct {
		Transform struct {
			Offset, Scale []float64
			Rotation      float64
			TexCoord      *int
		} `key:"KHR_texture_transform"`
	}
}

type gltfTexture struct {
	Sampler, Source *int
	Extensions      struct {
		WebP struct{ Source *int } `key:"EXT_texture_webp"`
	}
}

type gltfImage struct {
	URI        string `key:"uri"`
	BufferView *int
}

type gltfSkin struct {
	Joints              []int
	InverseBindMatrices *int
}

type gltfAnimation struct {
	Name     string
	Channels []struct {
		Sampler int
		Target  struct {
			Node *int
			Path string
		}
	}
	Samplers []gltfSampler
}

type gltfSampler struct {
	Input, Output int
	Interpolation string
}

type gltfView struct {
	Buffer, ByteOffset, ByteLength, ByteStride int
	Extensions                                 struct {
		EXT *gltfPacked `key:"EXT_meshopt_compression"`
		KHR *gltfPacked `key:"KHR_meshopt_compression"`
	}
}

type gltfPacked struct {
	Buffer, ByteOffset, ByteLength, ByteStride, Count int
	Mode, Filter                                      string
}

type gltfAccessor struct {
	BufferView                       *int
	ByteOffset, ComponentType, Count int
	Normalized                       bool
	Type                             string
	Sparse                           *struct {
		Count           int
		Indices, Values struct{ BufferView, ByteOffset, ComponentType int }
	}
}

type gltfCamera struct {
	Perspective  struct{ Yfov float64 }
	Orthographic struct{ Ymag float64 } // half the height
}

package model

import "github.com/go-gl/mathgl/mgl32"

// settleNormals mends normals that do not fit their faces, and drops those that add nothing.
func (p *Primitive) settleNormals() {
	p.dropFlatNormals()
	if p.Normals != nil && !p.normalsFit() {
		p.makeNormals()
	}
}

func (p *Primitive) faceNormal(first int) mgl32.Vec3 {
	a, b, c := p.Positions[p.Indices[first]], p.Positions[p.Indices[first+1]], p.Positions[p.Indices[first+2]]
	n := b.Sub(a).Cross(c.Sub(a))
	return mgl32.Vec3{float32(n[0]), float32(n[1]), float32(n[2])}
}

// normalsFit is false of a mesh that an exporter has turned without its normals. Cut-outs
// pass, since artists bend the normals of leaves on purpose.
func (p *Primitive) normalsFit() bool {
	const samples, usual = 500, 0.6 // a mean cosine; normals at random have 0.5
	sum, count := float32(0), float32(0)
	for i := 0; i < len(p.Indices); i += 3 * (len(p.Indices)/3/samples + 1) {
		face, own := p.faceNormal(i), mgl32.Vec3(p.Normals[p.Indices[i]])
		if lengths := face.Len() * own.Len(); lengths > 0 {
			sum, count = sum+mgl32.Abs(face.Dot(own))/lengths, count+1
		}
	}
	return count < 20 || sum > usual*count || p.Material.Alpha == CutOut || len(p.Positions) > 2*len(p.Indices)
}

// makeNormals gives each vertex the mean of its faces' normals.
func (p *Primitive) makeNormals() {
	p.Normals = make([][3]float32, len(p.Positions))
	for i, index := range p.Indices {
		p.Normals[index] = p.faceNormal(i - i%3).Add(p.Normals[index])
	}
}

// dropFlatNormals forgets normals that are the same across each triangle, since those are drawn faster without.
func (p *Primitive) dropFlatNormals() {
	const sameWay = 0.9995 // a cosine: about 2°
	for i := 0; i < len(p.Indices) && p.Normals != nil; i += 3 {
		a, b, c := mgl32.Vec3(p.Normals[p.Indices[i]]), mgl32.Vec3(p.Normals[p.Indices[i+1]]), mgl32.Vec3(p.Normals[p.Indices[i+2]])
		if a.Dot(b) < sameWay*a.Len()*b.Len() || a.Dot(c) < sameWay*a.Len()*c.Len() {
			return
		}
	}
	p.Normals = nil
}

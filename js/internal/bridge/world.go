package bridge

import (
	"fmt"
	"math"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// The layers, each of which is a role in JavaScript, in this order.
const (
	solid qcam.Layers = 1 << iota
	fade
	both
	water
	none
)

// The kinds of shape, as JavaScript numbers them.
const (
	meshShape = iota
	boxShape
	roundShape
	sharedShape
)

type collider struct {
	id    collide.ID
	shape collide.Shape // before its matrix
}

// Add places a collider.
func (b *Bridge) Add() (string, error) {
	owner, matrix, layers := b.args.owner("id"), b.args.matrix(), b.args.role()
	if _, taken := b.colliders[owner]; taken && b.args.err == nil {
		return "", fmt.Errorf("id %d is already in the world", owner-1)
	}
	shape := b.readShape()
	if b.args.err != nil {
		return "", b.args.err
	}
	id, err := b.world.Add(collide.Collider{Shape: shape, Layers: layers, Owner: owner})
	if err != nil {
		return "", fmt.Errorf("shape: %w", err)
	}
	if err = b.world.Place(id, matrix); err != nil {
		b.world.Remove(id)
		return "", fmt.Errorf("matrix: %w", err)
	}
	if b.colliders == nil {
		b.colliders = map[uint64]collider{}
	}
	b.colliders[owner] = collider{id, shape}
	return "", nil
}

// Move gives a collider a new matrix.
func (b *Bridge) Move() (string, error) {
	_, found := b.readCollider("id")
	matrix := b.args.matrix()
	if b.args.err != nil {
		return "", b.args.err
	}
	if err := b.world.Place(found.id, matrix); err != nil {
		return "", fmt.Errorf("matrix: %w", err)
	}
	return "", nil
}

// SetRole gives a collider a new role.
func (b *Bridge) SetRole() (string, error) {
	_, found := b.readCollider("id")
	layers := b.args.role()
	if b.args.err != nil {
		return "", b.args.err
	}
	return "", b.world.SetLayers(found.id, layers)
}

// Remove takes a collider out.
func (b *Bridge) Remove() (string, error) {
	owner, found := b.readCollider("id")
	if b.args.err == nil {
		b.world.Remove(found.id)
		delete(b.colliders, owner)
	}
	return "", b.args.err
}

func (b *Bridge) readCollider(name string) (owner uint64, found collider) {
	owner = b.args.owner(name)
	found, ok := b.colliders[owner]
	if !ok && b.args.err == nil {
		b.args.err = fmt.Errorf("%s %d is not in the world", name, owner-1)
	}
	return owner, found
}

func (r *reader) role() qcam.Layers {
	index := r.next()
	r.require(index >= 0, "role", "'solid', 'fade', 'both', 'water' or 'none'")
	return 1 << uint(index)
}

func (b *Bridge) readShape() collide.Shape {
	r := &b.args
	switch r.next() {
	case meshShape:
		return b.readMesh()
	case boxShape:
		size := r.vec3("shape.box")
		r.require(min(size[0], size[1], size[2]) >= 0, "shape.box", "three sizes, each 0 or more")
		return collide.Box(size)
	case roundShape:
		radius, height := r.size("shape.radius"), r.size("shape.height")
		if height == 0 {
			return collide.Sphere(radius)
		}
		return collide.Capsule(radius, height)
	case sharedShape:
		_, found := b.readCollider("shape.like")
		return found.shape
	}
	r.require(false, "shape", "{positions, indices}, {box}, {radius, height} or {like}")
	return collide.Shape{}
}

func (b *Bridge) readMesh() collide.Shape {
	r := &b.args
	positions, indexed := make([]float32, int(r.next())), r.flag("indexed")
	indices := make([]int, len(b.Bulk)-len(positions))
	for i := range positions {
		positions[i] = float32(b.Bulk[i])
		r.require(usable(b.Bulk[i]), "shape.positions", "numbers within ±1e9")
	}
	for i, index := range b.Bulk[len(positions):] {
		indices[i] = int(index)
		r.require(usable(index) && index == math.Floor(index), "shape.indices", "whole numbers")
	}
	if r.err != nil {
		return collide.Shape{}
	}
	var mesh *collide.Mesh
	var err error
	if indexed {
		mesh, err = collide.NewIndexedMesh(positions, indices)
	} else {
		mesh, err = collide.NewUnindexedMesh(positions)
	}
	if err != nil {
		r.err = fmt.Errorf("shape.positions or shape.indices: %w", err)
	}
	return mesh.Shape()
}

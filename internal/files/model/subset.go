package model

// Subset returns a primitive of other triangles, which has only the vertices that they use.
func (p *Primitive) Subset(indices []uint32) *Primitive {
	var used []uint32
	numbers := make([]uint32, len(p.Positions)) // from 1
	made := &Primitive{Material: p.Material, Indices: make([]uint32, len(indices))}
	for i, vertex := range indices {
		if numbers[vertex] == 0 {
			used = append(used, vertex)
			numbers[vertex] = uint32(len(used))
		}
		made.Indices[i] = numbers[vertex] - 1
	}
	made.Positions, made.Normals, made.UVs = pick(p.Positions, used), pick(p.Normals, used), pick(p.UVs, used)
	made.Colors, made.Joints, made.Weights = pick(p.Colors, used), pick(p.Joints, used), pick(p.Weights, used)
	for _, target := range p.Targets {
		made.Targets = append(made.Targets, Target{pick(target.Positions, used), pick(target.Normals, used)})
	}
	return made
}

func pick[T any](all []T, wanted []uint32) []T {
	if all == nil {
		return nil
	}
	picked := make([]T, len(wanted))
	for i, index := range wanted {
		picked[i] = all[index]
	}
	return picked
}

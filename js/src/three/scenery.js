import { marksOf } from './marks.js';

/** What is known of one object. Every field is declared, since one layout makes a sync several times quicker. */
class Node {
  round;
  // The name and properties that its own marks were read from.
  name;
  cameraKey;
  solidKey;
  visibleKey;
  marks;
  // Its marks, with its ancestors'.
  role;
  group; // the object that fades with it
  solid = true;
  drawn = true;
  shown = true;
  // A mesh, as the world has it.
  pieces = [];
  matrix = unplaced();
  shape;
  placedRole;
  placedGroup;
  version; // of its instances
}

const unplaced = () => new Float64Array(16).fill(NaN);
const top = new Node();

/** Keeps a world in step with the meshes of a scene graph. */
export class Scenery {
  pieces = new Map(); // by id: a mesh, or one of its instances
  #nodes = new Map(); // by object
  #shapes = new WeakMap(); // by geometry: its version, and the ids that share its mesh
  #round = 0;
  #seen = 0;
  #lastID = 0;

  constructor(world, roots, skipped, warn) {
    Object.assign(this, { world, roots, skipped, warn });
  }

  sync() {
    this.#round++;
    this.#seen = 0;
    for (let i = 0; i < this.roots.length; i++) {
      this.roots[i].updateWorldMatrix(true, true);
      this.#visit(this.roots[i], top);
    }
    if (this.#seen === this.#nodes.size) return;
    for (const [object, node] of this.#nodes) {
      if (node.round === this.#round) continue;
      this.#trim(node, 0);
      this.#nodes.delete(object);
    }
  }

  #visit(object, above) {
    if (this.skipped.includes(object)) return;
    let node = this.#nodes.get(object);
    if (!node) this.#nodes.set(object, (node = new Node()));
    if (node.round === this.#round) return;
    node.round = this.#round;
    this.#seen++;
    const { name, userData } = object;
    if (node.name !== name || node.cameraKey !== userData.camera || node.solidKey !== userData.solid || node.visibleKey !== userData.visible) {
      Object.assign(node, { name, cameraKey: userData.camera, solidKey: userData.solid, visibleKey: userData.visible, marks: marksOf(object, this.warn) });
    }
    node.role = node.marks.role ?? above.role;
    node.group = node.marks.role ? object : above.group;
    node.solid = node.marks.solid && above.solid;
    node.drawn = node.marks.drawn && above.drawn;
    node.shown = above === top || (above.shown && object.visible);
    if (object.isMesh) this.#syncMesh(object, node);
    for (let i = 0; i < object.children.length; i++) this.#visit(object.children[i], node);
  }

  #syncMesh(mesh, node) {
    const role = roleOf(mesh, node);
    if (role === 'none' && node.pieces.length === 0) return;
    const shape = this.#shapeOf(mesh.geometry);
    const count = mesh.isInstancedMesh ? Math.min(mesh.count, mesh.instanceMatrix.count) : 1;
    const group = (!mesh.isInstancedMesh && node.group) || mesh;
    const moved = copyIfChanged(mesh.matrixWorld.elements, node.matrix);
    if (node.shape !== shape) this.#trim(node, 0);
    else if (!moved && node.placedRole === role && node.placedGroup === group && node.pieces.length === count && node.version === mesh.instanceMatrix?.version) return;
    this.#trim(node, count);
    node.shape = shape;
    node.placedRole = role;
    node.placedGroup = group;
    node.version = mesh.instanceMatrix?.version;
    this.#shapes.set(mesh.geometry, shape);
    for (let i = 0; i < count; i++) {
      const piece = (node.pieces[i] ??= { id: this.#lastID++, instance: mesh.isInstancedMesh ? i : -1, matrix: unplaced(), role: undefined, group });
      piece.group = group;
      let matrix = mesh.matrixWorld;
      if (mesh.isInstancedMesh) matrix = (this.scratch ??= matrix.clone()).fromArray(mesh.instanceMatrix.array, 16 * i).premultiply(matrix);
      try {
        this.#place(piece, mesh.geometry, shape, matrix.elements, matrix.getMaxScaleOnAxis() < 1e-9 ? 'none' : role);
      } catch (error) {
        this.warn(`the mesh "${mesh.name}" is passed over (${error.message})`);
      }
    }
  }

  #place(piece, geometry, shape, matrix, role) {
    if (piece.role && piece.role !== role) this.world.setRole(piece.id, (piece.role = role));
    if (role === 'none' || !copyIfChanged(matrix, piece.matrix)) return;
    if (piece.role) return this.world.move(piece.id, matrix);
    const [like] = shape.ids;
    const source = like === undefined ? trianglesOf(geometry) : { like };
    if (!source) return;
    this.world.add(piece.id, source, matrix, role);
    piece.role = role;
    shape.ids.add(piece.id);
    this.pieces.set(piece.id, piece);
  }

  /** Returns the same object for a geometry until its triangles change. */
  #shapeOf(geometry) {
    const { attributes: { position }, index, drawRange: { start, count } } = geometry;
    const version = (position?.version ?? position?.data.version ?? 0) + (index?.version ?? 0);
    const known = this.#shapes.get(geometry);
    if (known && known.position === position && known.index === index && known.version === version && known.start === start && known.count === count) return known;
    return { position, index, version, start, count, ids: new Set() };
  }

  #trim(node, count) {
    while (node.pieces.length > count) {
      const { id } = node.pieces.pop();
      if (this.pieces.delete(id)) this.world.remove(id);
      node.shape.ids.delete(id);
    }
  }

  dispose() {
    this.pieces.clear();
    this.#nodes.clear();
    this.roots = [];
  }
}

function roleOf(mesh, { role, solid, drawn, shown }) {
  if ((drawn && !shown) || mesh.isBatchedMesh || mesh.geometry.isInstancedBufferGeometry) return 'none';
  if (role) return role;
  if (!solid || mesh.isSkinnedMesh) return 'none';
  return mesh.material.alphaTest > 0 ? 'fade' : 'solid';
}

function copyIfChanged(from, to) {
  let changed = false;
  for (let i = 0; i < 16; i++) {
    changed ||= from[i] !== to[i];
    to[i] = from[i];
  }
  return changed;
}

function trianglesOf({ attributes: { position }, index, drawRange: { start, count } }) {
  const corners = Math.min(count, (index ?? position ?? { count: 0 }).count - start);
  if (!position || corners < 3) return undefined;
  const positions = new Float32Array(3 * position.count);
  for (let i = 0; i < positions.length; i++) positions[i] = position.getComponent(Math.floor(i / 3), i % 3);
  const indices = new Uint32Array(corners - (corners % 3)).map((_, i) => (index ? index.getX(start + i) : start + i));
  return { positions, indices };
}

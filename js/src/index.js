import { Camera } from './camera.js';
import { Link, checkKeys, fail, number } from './link.js';
import { instantiate } from './load.js';

const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const roles = ['solid', 'fade', 'both', 'water', 'none'];
const shapeKeys = [['positions', 'indices'], ['box'], ['radius', 'height'], ['like']];

export async function createWorld(wasm) {
  return new World(new Link(await instantiate(wasm)));
}

class World {
  #link;

  constructor(link) {
    this.#link = link;
  }

  add(id, shape, matrix = identity, role = 'solid') {
    const link = this.#link;
    const kind = shapeKeys.findIndex(([key]) => shape?.[key] !== undefined);
    if (kind >= 0) checkKeys(shape, 'shape', shapeKeys[kind]);
    link.put(link.put(link.put(0, [id], 1), matrix, 16), [roles.indexOf(role), kind], 2);
    if (kind === 0) this.#putMesh(shape);
    if (kind === 1) link.put(19, shape.box, 3);
    if (kind === 2) link.put(19, [shape.radius, shape.height ?? 0], 2);
    if (kind === 3) link.put(19, [shape.like], 1);
    link.call('add');
  }

  #putMesh({ positions, indices }) {
    for (const [name, list] of [['positions', positions], ['indices', indices ?? []]]) {
      if (!Array.isArray(list) && !list?.BYTES_PER_ELEMENT) fail(`shape.${name} must be an array of numbers`);
    }
    this.#link.put(19, [positions.length, indices ? 1 : 0], 2);
    this.#link.putMesh(positions, indices ?? []);
  }

  move(id, matrix) {
    this.#link.numbers[0] = number(id);
    this.#link.put(1, matrix, 16);
    this.#link.call('move');
  }

  setRole(id, role) {
    this.#link.put(0, [id, roles.indexOf(role)], 2);
    this.#link.call('setRole');
  }

  remove(id) {
    this.#link.put(0, [id], 1);
    this.#link.call('remove');
  }

  camera(profile = 'agile') {
    return new Camera(this.#link, profile);
  }

  dispose() {
    this.#link.close();
  }
}

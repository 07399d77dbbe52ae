import * as THREE from 'three';

const chestHeight = 1.2;
const screenCorners = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/** Counts a camera's faults, by three.js's own rays. */
export class Judge {
  counts = { frames: 0, clipped: 0, hidden: 0, jumps: 0, crowded: 0, milliseconds: 0 };
  #rays = Object.assign(new THREE.Raycaster(), { firstHitOnly: true });
  #offset;

  constructor(blocking) {
    this.blocking = blocking;
  }

  #crosses(from, to) {
    this.#rays.set(from, to.clone().sub(from).normalize());
    this.#rays.far = from.distanceTo(to);
    return this.#rays.intersectObject(this.blocking).length > 0;
  }

  watch(camera, { feet, respawned }) {
    const counts = this.counts;
    camera.updateMatrixWorld();
    const eye = camera.position;
    const chest = feet.clone().setY(feet.y + chestHeight);
    const corners = screenCorners.map(([x, y]) => new THREE.Vector3(x, y, -1).unproject(camera));
    const offset = eye.clone().sub(feet);
    counts.frames++;
    if (corners.some((corner, i) => this.#crosses(eye, corner) || this.#crosses(corner, corners[(i + 1) % 4]))) counts.clipped++;
    if (this.#crosses(eye, chest)) counts.hidden++;
    if (!respawned && this.#offset?.distanceTo(offset) > 1) counts.jumps++;
    if (eye.distanceTo(chest) < 1) counts.crowded++;
    this.#offset = offset;
  }
}

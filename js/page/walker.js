import * as THREE from 'three';

const [radius, stepHeight, ballHeights] = [0.35, 0.4, [0.75, 1.1, 1.45]]; // metres
const [speed, jumpSpeed, gravity] = [5, 6.5, 20];
const down = new THREE.Vector3(0, -1, 0);

/** Three balls on a ray, which walk and jump. */
export class Walker {
  feet = new THREE.Vector3();
  velocity = new THREE.Vector3();
  airborne = false;
  respawned = true;

  constructor({ solid, spawn }) {
    this.tree = solid.geometry.boundsTree;
    this.lowest = solid.geometry.boundingBox.min.y - 3;
    this.spawn = spawn;
    this.feet.copy(spawn);
  }

  step(way, jump, dt) {
    const { feet, velocity } = this;
    const ease = 1 - Math.exp(-12 * dt);
    velocity.x += (way.x * speed - velocity.x) * ease;
    velocity.z += (way.z * speed - velocity.z) * ease;
    velocity.y = jump && !this.airborne ? jumpSpeed : Math.max(velocity.y - gravity * dt, -18);
    const before = feet.clone();
    feet.addScaledVector(velocity, dt);
    this.#pushOut();
    this.#land();
    if (this.#isWedged()) {
      feet.copy(before);
      velocity.set(0, 0, 0);
      this.airborne = false;
    }
    this.respawned = feet.y < this.lowest;
    if (this.respawned) feet.copy(this.spawn);
  }

  #ball(height) {
    return this.feet.clone().setY(this.feet.y + height);
  }

  #nearest(centre, reach) {
    const hit = this.tree.closestPointToPoint(centre, {}, 0, reach);
    return hit?.distance < reach ? hit : undefined;
  }

  #pushOut() {
    for (const height of [...ballHeights, ...ballHeights]) {
      const centre = this.#ball(height);
      const hit = this.#nearest(centre, radius);
      if (!hit) continue;
      const out = centre.sub(hit.point).normalize();
      if (out.y < -0.7) this.velocity.y = Math.min(this.velocity.y, 0);
      this.feet.addScaledVector(out, radius - hit.distance);
    }
  }

  #land() {
    const reach = ballHeights[0] + (this.airborne ? 0 : stepHeight);
    const ground = this.velocity.y <= 0 && this.tree.raycastFirst(new THREE.Ray(this.#ball(ballHeights[0]), down), THREE.DoubleSide, 0, reach);
    this.airborne = !ground;
    if (!ground) return;
    this.feet.y = ground.point.y;
    this.velocity.y = 0;
  }

  #isWedged() {
    return ballHeights.some((height) => this.#nearest(this.#ball(height), 0.7 * radius));
  }
}

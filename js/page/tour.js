import { MathUtils, Ray, Vector3, DoubleSide } from 'three';

const degreesPerPixel = 0.15;

/** A seeded player, at 60 Hz, who runs about, turns from walls and drops, looks up and down, and sometimes backs away or jumps. */
export class Tour {
  #seed = 1;
  #left = 0; // frames of the present plan
  #pitch = -15;
  input = { stick: [0, 1], mouse: [0, 0], jump: false };

  #random(low, high) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return MathUtils.lerp(low, high, this.#seed / 2147483647);
  }

  next(walker) {
    const input = this.input;
    input.jump = this.#random(0, 240) < 1;
    if (this.#left-- <= 0) this.#plan(walker);
    this.#pitch -= input.mouse[1] * degreesPerPixel;
    if (this.#nearsDrop(walker) && this.#left < 20) {
      input.stick = input.stick.map((tilt) => -tilt);
      this.#left = 50;
    }
    return input;
  }

  #plan({ velocity, feet }) {
    const stuck = this.from?.distanceTo(feet) < 1 || velocity.lengthSq() === 0;
    this.from = feet.clone();
    this.#left = Math.round(this.#random(30, 70));
    const turn = stuck ? this.#random(70, 160) * Math.sign(this.#random(-1, 1)) : this.#random(-50, 50);
    const pitch = this.#random(-35, 5);
    this.input.mouse = [turn, this.#pitch - pitch].map((degrees) => degrees / degreesPerPixel / (this.#left + 1));
    const heading = this.#random(0, 1) < 0.75 ? 0 : this.#random(-Math.PI, Math.PI);
    this.input.stick = [Math.sin(heading), Math.cos(heading)];
  }

  #nearsDrop({ feet, velocity, tree }) {
    const ahead = feet.clone().addScaledVector(velocity, 0.6).setY(feet.y + 2);
    return !tree.raycastFirst(new Ray(ahead, new Vector3(0, -1, 0)), DoubleSide);
  }
}

/** Returns a tour's frames, as input for a camera. */
export function record(walker, frames) {
  const tour = new Tour();
  let yaw = 0;
  return Array.from({ length: frames }, () => {
    const { stick, mouse, jump } = tour.next(walker);
    walker.step(new Vector3(stick[0], 0, -stick[1]).applyAxisAngle(new Vector3(0, 1, 0), yaw), jump, 1 / 60);
    yaw -= MathUtils.degToRad(mouse[0] * degreesPerPixel);
    return { feet: walker.feet.toArray(), mouse: [...mouse], aspect: 16 / 9, airborne: walker.airborne };
  });
}

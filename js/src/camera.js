import { checkKeys, fail, flag, isObject, number } from './link.js';

const inputKeys = 'feet aspect target height mouse stick wheel up velocity carried facing front track airborne aim swapShoulder lockOn recentre paused timeScale enemies subjects'.split(' ');
const zero2 = [0, 0];
const zero3 = [0, 0, 0];
const none = Object.freeze([]);

/** Writes a value as a profile does. */
function write(value) {
  if (Array.isArray(value)) return `[${value.map(write)}]`;
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'number' || typeof value === 'boolean' ? value : `of type ${typeof value}`;
}

function textOf(settings) {
  if (!isObject(settings)) fail('settings must be an object');
  return Object.entries(settings).map(([key, value]) => `${JSON.stringify(key).slice(1, -1)}\t${write(value)}`).join('\n');
}

export class Camera {
  #link;
  #handle;
  #spareFades = [];
  #view = { position: [0, 0, 0], quaternion: [0, 0, 0, 1], fov: 0, near: 0, height: 0, locked: -1, underwater: false, fades: [], issues: none };
  #steering = { move: [0, 0, 0], focus: [0, 0, 0], turn: 0, strafe: false, circle: false };

  constructor(link, profile) {
    this.#link = link;
    link.numbers[0] = flag(!isObject(profile));
    link.putText(isObject(profile) ? textOf(profile) : typeof profile === 'string' ? profile : '');
    link.call('newCamera');
    this.#handle = link.numbers[0];
  }

  #call(name, ...numbers) {
    this.#link.put(0, [this.#handle, ...numbers], 1 + numbers.length);
    return this.#link.call(name);
  }

  set(settings) {
    this.#link.numbers[0] = this.#handle;
    this.#link.putText(textOf(settings));
    this.#link.call('set');
  }

  get() {
    return Object.fromEntries(JSON.parse(this.#call('get')).toSorted());
  }

  update(input, dt) {
    this.#putTick(input, dt);
    const issues = this.#link.call('update');
    const out = this.#link.numbers;
    const view = this.#view;
    for (let i = 0; i < 3; i++) view.position[i] = out[i];
    for (let i = 0; i < 4; i++) view.quaternion[i] = out[3 + i];
    view.fov = out[7];
    view.near = out[8];
    view.height = out[9];
    view.locked = out[10];
    view.underwater = out[11] === 1;
    view.issues = issues ? issues.split('\n') : none;
    while (view.fades.length > out[12]) view.fades.pop();
    for (let i = 0; i < out[12]; i++) {
      const fade = (view.fades[i] = this.#spareFades[i] ??= { id: 0, amount: 0 });
      fade.id = out[13 + 2 * i];
      fade.amount = out[14 + 2 * i];
    }
    return view;
  }

  steer(stick, input, dt) {
    this.#link.put(this.#putTick(input, dt), stick, 2);
    this.#link.call('steer');
    const out = this.#link.numbers;
    const steering = this.#steering;
    for (let i = 0; i < 3; i++) {
      steering.move[i] = out[i];
      steering.focus[i] = out[3 + i];
    }
    steering.turn = out[6];
    steering.strafe = out[7] === 1;
    steering.circle = out[8] === 1;
    return steering;
  }

  #putTick(input, dt) {
    checkKeys(input, 'input', inputKeys);
    const link = this.#link;
    const numbers = link.numbers;
    numbers[0] = this.#handle;
    numbers[1] = number(dt);
    numbers[2] = number(input.target ?? -1);
    numbers[3] = number(input.aspect ?? 0);
    numbers[4] = number(input.height ?? 0);
    numbers[5] = number(input.wheel ?? 0);
    numbers[6] = number(input.timeScale ?? 1);
    let at = link.put(7, input.feet, 3);
    at = link.put(at, input.up ?? zero3, 3);
    at = link.put(at, input.velocity ?? zero3, 3);
    at = link.put(at, input.carried ?? zero3, 3);
    at = link.put(at, input.facing ?? zero3, 3);
    at = link.put(at, input.front ?? zero3, 3);
    at = link.put(at, input.track ?? zero3, 3);
    at = link.put(at, input.mouse ?? zero2, 2);
    at = link.put(at, input.stick ?? zero2, 2);
    numbers[at++] = flag(input.airborne);
    numbers[at++] = flag(input.aim);
    numbers[at++] = flag(input.swapShoulder);
    numbers[at++] = flag(input.lockOn);
    numbers[at++] = flag(input.recentre);
    numbers[at++] = flag(input.paused);
    return this.#putBalls(this.#putBalls(at, input.enemies ?? none, true), input.subjects ?? none, false);
  }

  #putBalls(at, list, areEnemies) {
    const numbers = this.#link.numbers;
    const count = Array.isArray(list) && list.length <= 256 ? list.length : NaN;
    numbers[at++] = count;
    for (let i = 0; i < count; i++) {
      numbers[at++] = number(areEnemies ? list[i]?.id : (list[i]?.weight ?? 1));
      numbers[at++] = number(list[i]?.radius);
      at = this.#link.put(at, list[i]?.position, 3);
    }
    return at;
  }

  look(yaw, pitch) {
    this.#call('look', yaw, pitch);
  }

  shake(at, strength) {
    this.#call('shake', ...(at?.length === 3 ? at : [NaN, NaN, NaN]), strength);
  }

  cut() {
    this.#call('cut');
  }

  dispose() {
    if (this.#link.exports) this.#call('dispose');
  }
}

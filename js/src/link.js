export function fail(problem) {
  throw new Error(`qcam: ${problem}`);
}

// A value of the wrong type is passed as NaN, which the module names in its error.
export const number = (value) => (typeof value === 'number' ? value : NaN);
export const flag = (value = false) => (value === true ? 1 : value === false ? 0 : NaN);
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

export function checkKeys(object, name, known) {
  if (!isObject(object)) fail(`${name} must be an object`);
  for (const key in object) if (!known.includes(key)) fail(`${name}.${key} is unknown (known: ${known.join(', ')})`);
}

/** The memory that calls share with the module. js/internal/bridge is the other side. */
export class Link {
  #numbers = new Float64Array();

  constructor(exports) {
    this.exports = exports;
  }

  /** A call's arguments, and then its results. A view of memory is emptied when that grows. */
  get numbers() {
    if (this.#numbers.length === 0) {
      const { memory, numbers } = this.exports ?? fail('the world has been disposed of');
      this.#numbers = new Float64Array(memory.buffer, numbers() >>> 0, 4096);
    }
    return this.#numbers;
  }

  /** Writes a list, and returns where the next value goes. */
  put(at, list, length) {
    const numbers = this.numbers;
    if (list?.length === length) for (let i = 0; i < length; i++) numbers[at + i] = number(list[i]);
    else numbers.fill(NaN, at, at + length);
    return at + length;
  }

  putText(text) {
    const bytes = new TextEncoder().encode(text);
    if (!this.exports.reserveText(bytes.length)) fail('the settings are too long');
    this.#text(bytes.length).set(bytes);
  }

  putMesh(positions, indices) {
    const { memory, bulk, reserveBulk } = this.exports;
    const count = positions.length + indices.length;
    if (!reserveBulk(count)) fail('shape.positions and shape.indices are too long; split the mesh');
    const all = new Float64Array(memory.buffer, bulk() >>> 0, count);
    for (let i = 0; i < positions.length; i++) all[i] = number(positions[i]);
    for (let i = 0; i < indices.length; i++) all[positions.length + i] = number(indices[i]);
  }

  #text(length) {
    return new Uint8Array(this.exports.memory.buffer, this.exports.text() >>> 0, length);
  }

  /** Runs a call, and returns its text or throws its error. */
  call(name) {
    const length = this.exports[name]();
    const text = length === 0 ? '' : new TextDecoder().decode(this.#text(Math.abs(length)));
    return length < 0 ? fail(text) : text;
  }

  close() {
    this.exports = undefined;
    this.#numbers = new Float64Array();
  }
}

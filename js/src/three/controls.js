const pixelsPerNotch = [100, 3, 1]; // by deltaMode: pixels, lines, pages
const notchesPerPinch = 8; // so that the distance follows the fingers

/** Adds the mouse, touches and the pad to a camera's input. */
export class Controls {
  #pointers = new Map();
  #listening = new AbortController();
  #element;
  #input;
  #touchAction;

  constructor(element, input, pointerLock) {
    this.#input = input;
    this.#element = element;
    if (!element) return;
    this.#touchAction = element.style.touchAction;
    element.style.touchAction = 'none';
    const on = (type, listener) => element.addEventListener(type, listener, { passive: false, signal: this.#listening.signal });
    on('pointerdown', (event) => {
      if (this.#locked) return;
      this.#pointers.set(event.pointerId, event);
      if (event.isTrusted) element.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture']) on(type, (event) => this.#pointers.delete(event.pointerId));
    on('click', (event) => pointerLock && event.pointerType !== 'touch' && element.requestPointerLock()?.catch(() => {}));
    on('contextmenu', (event) => event.preventDefault());
    on('wheel', (event) => {
      event.preventDefault();
      input.wheel -= event.deltaY / pixelsPerNotch[event.deltaMode];
    });
  }

  get #locked() {
    return this.#element.getRootNode().pointerLockElement === this.#element;
  }

  #move(event) {
    const input = this.#input;
    const last = this.#pointers.get(event.pointerId);
    if (last) this.#pointers.set(event.pointerId, event);
    if (this.#locked) {
      input.mouse[0] += event.movementX;
      input.mouse[1] += event.movementY;
    } else if (last && this.#pointers.size === 1) {
      input.mouse[0] += event.clientX - last.clientX;
      input.mouse[1] += event.clientY - last.clientY;
    } else if (last) {
      const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
      const gap = (pointer) => 1 + Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY);
      input.wheel += notchesPerPinch * Math.log(gap(event) / gap(last));
    }
  }

  /** Takes the right stick that is tilted most. */
  readPad() {
    if (!this.#element) return;
    const stick = this.#input.stick.fill(0);
    try {
      for (const pad of navigator.getGamepads()) {
        if (pad?.mapping !== 'standard' || !(Math.hypot(pad.axes[2], pad.axes[3]) > Math.hypot(stick[0], stick[1]))) continue;
        stick[0] = pad.axes[2];
        stick[1] = pad.axes[3];
      }
    } catch {
      // A frame, or a page without https, may have no pads.
    }
  }

  dispose() {
    if (!this.#element) return;
    this.#listening.abort();
    this.#element.style.touchAction = this.#touchAction;
    if (this.#locked) this.#element.ownerDocument.exitPointerLock();
    this.#element = null;
  }
}

import { createWorld } from './index.js';
import { checkKeys, fail } from './link.js';
import { Controls } from './three/controls.js';
import { Fader } from './three/fader.js';
import { Scenery } from './three/scenery.js';

const orbiting = { 'orbit.min_pitch': -85, 'orbit.max_pitch': 60 };
// Only the wheel, and the rule that keeps the eye off the ground, of [orbit_shape].
const wheelOnly = { 'orbit_shape.up_length': 1, 'orbit_shape.down_length': 1, 'orbit_shape.up_fov': 0, 'orbit_shape.slope': 0 };

export async function follow(lens, player, level, element, options = {}) {
  if (!lens?.isPerspectiveCamera && !lens?.isOrthographicCamera) fail('camera must be a PerspectiveCamera or an OrthographicCamera');
  if (!player?.isObject3D) fail('player must be an Object3D');
  const roots = [level].flat();
  if (!roots.every((root) => root?.isObject3D)) fail('level must be an Object3D, or an array of them');
  if (element !== null && !element?.style) fail('element must be a DOM element, or null');
  checkKeys(options, 'options', ['profile', 'settings', 'height', 'feet', 'pointerLock', 'wasm']);
  const body = measure(player);
  const { height = body.height, feet = body.feet } = options;
  if (!Number.isFinite(height) || height < 0) fail('options.height must be a number, 0 or more');
  if (!Number.isFinite(feet)) fail('options.feet must be a number');
  if (typeof (options.pointerLock ?? false) !== 'boolean') fail('options.pointerLock must be true or false');

  const world = await createWorld(options.wasm);
  const camera = world.camera(options.profile);
  const [plain, chosen] = [world.camera({}).get(), camera.get()];
  const usual = { ...orbiting, ...(chosen['orbit_shape.enabled'] ? {} : wheelOnly), 'orbit_shape.wheel_sets_length': true };
  camera.set(Object.fromEntries(Object.entries(usual).filter(([key]) => chosen[key] === plain[key] && options.profile?.[key] === undefined)));
  camera.set({ 'orthographic.enabled': !lens.isPerspectiveCamera });
  camera.set(options.settings ?? {});

  const warned = new Set();
  const warn = (text) => warned.has(text) || (warned.add(text), console.warn(`qcam: ${text}`));
  const scenery = new Scenery(world, roots, [player, lens], warn);
  const fader = new Fader();
  const input = { feet: [0, 0, 0], aspect: 1, height, mouse: [0, 0], stick: [0, 0], wheel: 0, velocity: [0, 0, 0] };
  const lensBefore = Object.fromEntries(Object.entries(lens).filter(([key]) => /^(fov|near|left|right|top|bottom)$/.test(key)));
  const point = player.position.clone();
  const way = point.clone();
  const toParent = lens.matrix.clone();
  scenery.sync();
  const controls = new Controls(element, input, options.pointerLock);
  let lastDT = 0;

  function findFeet(dt) {
    player.getWorldPosition(point);
    if (input.up) point.addScaledVector(way.fromArray(input.up).normalize(), feet);
    else point.y += feet;
    if (!Number.isFinite(point.lengthSq())) fail("the player's position must be finite");
    if (dt > 0 && lastDT > 0) way.fromArray(input.feet).sub(point).divideScalar(-dt).clampLength(0, 1e6).toArray(input.velocity);
    point.toArray(input.feet);
  }

  function show(view) {
    lens.position.fromArray(view.position);
    lens.quaternion.fromArray(view.quaternion);
    if (lens.parent) {
      lens.parent.updateWorldMatrix(true, false);
      lens.matrix.compose(lens.position, lens.quaternion, point.setScalar(1));
      lens.matrix.premultiply(toParent.copy(lens.parent.matrixWorld).invert()).decompose(lens.position, lens.quaternion, lens.scale);
    }
    lens.near = view.near;
    if (lens.isPerspectiveCamera) {
      lens.fov = view.fov;
    } else if (view.height > 0) {
      lens.top = view.height / 2;
      lens.bottom = -lens.top;
      lens.right = lens.top * input.aspect;
      lens.left = -lens.right;
    }
    lens.updateProjectionMatrix();
    lens.updateMatrixWorld();
  }

  function update(dt) {
    if (dt < 0 && dt > -1) dt = 0; // a timer's first frame may be stamped before it was made
    const aspect = lens.aspect ?? (lens.right - lens.left) / (lens.top - lens.bottom);
    if (aspect > 0 && aspect < Infinity) input.aspect = aspect; // a hidden canvas has none
    findFeet(dt);
    controls.readPad();
    scenery.sync();
    const view = camera.update(input, dt);
    lastDT = dt;
    input.mouse.fill(0);
    input.wheel = 0;
    input.swapShoulder = input.lockOn = input.recentre = false;
    show(view);
    for (let i = 0; i < view.fades.length; i++) {
      const { id, amount } = view.fades[i];
      const piece = scenery.pieces.get(id);
      if (id === (input.target ?? -1)) fader.fade(player, 1 - amount);
      else if (piece) fader.fade(piece.group, 1 - amount, piece.instance);
    }
    fader.finish();
    for (let i = 0; i < view.issues.length; i++) warn(view.issues[i]);
    return view;
  }

  const moving = point.clone();
  const steer = (stick) => moving.fromArray(camera.steer(stick, input, lastDT).move);

  function dispose() {
    controls.dispose();
    fader.dispose();
    scenery.dispose();
    world.dispose();
    Object.assign(lens, lensBefore).updateProjectionMatrix();
  }

  return { update, steer, dispose, camera, input };
}

/** Returns the player's height, and how far its lowest point is above its origin. */
function measure(player) {
  const point = player.position.clone();
  const origin = player.getWorldPosition(point).y;
  let low = Infinity;
  let high = -Infinity;
  player.updateMatrixWorld(true);
  player.traverseVisible((mesh) => {
    for (let i = 0; mesh.isMesh && i < mesh.geometry.attributes.position?.count; i++) {
      const { y } = mesh.getVertexPosition(i, point).applyMatrix4(mesh.matrixWorld);
      low = Math.min(low, y);
      high = Math.max(high, y);
    }
  });
  return high > low ? { height: high - low, feet: low - origin } : { height: 0, feet: 0 };
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createWorld } from 'qcam';
import { clone, runTool } from './tools.js';

const at = (x, y, z, scale = [1, 1, 1]) => [scale[0], 0, 0, 0, 0, scale[1], 0, 0, 0, 0, scale[2], 0, x, y, z, 1];
const standing = { feet: [0, 0, 0], aspect: 1.5 };
const triangle = [-9, -9, 0, 9, -9, 0, 0, 9, 0];
const near = (got, want, within = 1e-9) => assert.ok(Math.abs(got - want) <= within, `${got} is not ${want}`);
const level = (world) => world.camera({ 'orbit.pitch': 0, 'arm.probe_radius': 0.25, 'arm.clearance': 0, 'crossing_fade.enabled': true });

function settle(camera, input = standing, frames = 60) {
  while (--frames) camera.update(input, 1 / 60);
  return camera.update(input, 1 / 60);
}

test('every shape blocks where its matrix puts it, moves and goes', async () => {
  const world = await createWorld();
  const camera = level(world);
  world.add(9, { positions: triangle }, at(0, 99, 0));
  for (const [shape, scale, depth] of [
    [{ positions: triangle }, [1, 1, 1], 0], [{ positions: new Float32Array(triangle), indices: new Uint16Array([2, 1, 0]) }, [-1, 2, 3], 0], [{ like: 9 }, [2, 2, 2], 0],
    [{ box: [1, 1, 1] }, [5, 5, 2], 1], [{ radius: 1 }, [0.5, 0.5, 0.5], 0.5], [{ radius: 0.5, height: 3 }, [1, 1, 1], 0.5],
  ]) {
    world.add(0, shape, at(0, 1.4, 4, scale));
    near(settle(camera).position[2], 3.75 - depth);
    world.move(0, at(0, 1.4, 3, scale));
    near(settle(camera).position[2], 2.75 - depth);
    world.remove(0);
    near(settle(camera).position[2], 6);
  }
});

test('a role blocks, fades, both or neither, and the target is passed through', async () => {
  const world = await createWorld();
  world.add(0, { box: [9, 9, 1] }, at(0, 0, 3));
  for (const [role, blocks, fades] of [['solid', true, false], ['fade', false, true], ['both', true, true], ['none', false, false]]) {
    world.setRole(0, role);
    const view = settle(level(world));
    assert.deepEqual([view.position[2] < 3, view.fades.map(({ id }) => id)], [blocks, fades ? [0] : []], role);
  }
  world.add(1, { radius: 0.4, height: 1.8 }, at(0, 0.9, 0));
  assert.match(settle(world.camera()).issues.join(), /target_in_collider: .*target/);
  assert.deepEqual(settle(world.camera(), { ...standing, target: 1 }).issues, []);
  world.remove(1);
  world.add(2, { box: [50, 9, 50] }, undefined, 'water');
  assert.equal(settle(world.camera()).underwater, true);
});

test('it looks, steers, shakes, cuts and locks on', async () => {
  const world = await createWorld();
  const camera = world.camera();
  camera.look(90, 0);
  near(settle(camera).position[0], 6);
  near(camera.steer([0, 1], { feet: [0, 0, 0] }, 1 / 60).move[0], -1);
  camera.shake([0, 0, 0], 1);
  assert.ok(Math.abs(settle(camera, standing, 5).position[1] - 1.4) > 1e-4);
  settle(camera);
  camera.cut();
  near(camera.update({ ...standing, feet: [0, 0, 1] }, 1 / 60).position[2], 1);
  const fight = { ...standing, enemies: [{ id: 0, position: [-8, 1, 1], radius: 1 }] };
  assert.equal(camera.update({ ...fight, lockOn: true }, 1 / 60).locked, 0);
  assert.deepEqual(camera.steer([0, 0], fight, 1 / 60).focus, [-8, 1, 1]);
  const framing = world.camera({ 'framing.enabled': true });
  near(settle(framing, { ...standing, subjects: [{ position: [5, 1, 0], radius: 1 }] }, 300).position[0], 5, 0.01);
});

test('each input reaches the camera', async () => {
  const world = await createWorld();
  const parts = { 'damping.enabled': true, 'recentring.delay': 0, 'chase.delay': 0, 'aim.enabled': true, 'shoulder.enabled': true };
  function end(extra, profile = parts) {
    const camera = world.camera(profile);
    for (let n = 0; n < 20; n++) camera.update({ ...standing, feet: [n / 10, n / 40, 0], ...extra }, 1 / 60);
    const { position, fov } = camera.update({ ...standing, feet: [2, 0.5, 0], ...extra }, 1 / 60);
    return `${position} ${fov}`;
  }
  const inputs = { height: 1, mouse: [3, 0], stick: [1, 0], wheel: 1, up: [1, 1, 0], velocity: [6, 0, 0], carried: [6, 0, 0], facing: [1, 0, 0], airborne: true, aim: true, swapShoulder: true, recentre: true, paused: true, timeScale: 0.5 };
  const ends = [{}, ...Object.entries(inputs).map(([key, value]) => ({ [key]: value })), { recentre: true, front: [-1, 0, 0] }].map((extra) => end(extra, { ...parts, 'target.scale_arm': true }));
  assert.equal(new Set(ends).size, ends.length, ends.join('\n'));
  assert.notEqual(end({ track: [0, 0, 1] }, 'side_on'), end({}, 'side_on'));
});

test('settings are read and written by name, and a profile is carried over', async () => {
  const world = await createWorld(readFileSync(new URL(import.meta.resolve('qcam/qcam.wasm'))));
  const camera = world.camera();
  const changes = { 'arm.length': 4, 'arm.offset': [0, 1.6, 0], 'blends.pairs': 'orbit > aim = 0.1', 'blends.enabled': false };
  const before = camera.get();
  camera.set(changes);
  assert.deepEqual(camera.get(), { ...before, ...changes });
  assert.deepEqual(world.camera(camera.get()).get(), camera.get());
  const tuned = JSON.parse(runTool('-profile', `${clone}/assets/profiles/isometric.toml`));
  assert.equal(settle(world.camera(tuned)).height, 9);
});

test('a bad argument is named and changes nothing, a thousand times over', async () => {
  const [world, twinWorld] = [await createWorld(), await createWorld()];
  const [camera, twin] = [world, twinWorld].map((one) => (one.add(1, { box: [9, 9, 1] }, at(0, 0, 3)), one.camera()));
  const update = (extra, dt = 0.1) => () => camera.update({ ...standing, mouse: [9, 9], ...extra }, dt);
  const faults = [
    ['id', () => world.add('a', { radius: 1 })], ['id', () => world.add(-1, { radius: 1 })], ['id 1', () => world.add(1, { radius: 1 })], ['id 2', () => world.remove(2)],
    ['id', () => world.move(1.5, at(0, 0, 0))], ['shape', () => world.add(2, null)], ['shape', () => world.add(2, {})], ['shape.hight', () => world.add(2, { radius: 1, hight: 2 })],
    ['shape.box', () => world.add(2, { box: [1, -1, 1] })], ['shape.radius', () => world.add(2, { radius: NaN })], ['shape.like', () => world.add(2, { like: 5 })],
    ['shape.positions', () => world.add(2, { positions: 'abc' })], ['shape.positions', () => world.add(2, { positions: [] })], ['shape.positions', () => world.add(2, { positions: [1, 2] })],
    ['shape.positions', () => world.add(2, { positions: triangle.with(1, null) })], ['indices', () => world.add(2, { positions: triangle, indices: [0, 1, 3] })],
    ['indices', () => world.add(2, { positions: triangle, indices: [0, 1, 1.5] })], ['indices', () => world.add(2, { positions: triangle, indices: [0, 1, -1] })],
    ['matrix', () => world.add(2, { radius: 9 }, Array(16).fill(1))], ['matrix', () => world.move(1, [1])], ['matrix', () => world.move(1, at(0, Infinity, 0))],
    ['role', () => world.add(2, { radius: 9 }, undefined, 'soft')], ['role', () => world.setRole(1)],
    ['profile', () => world.camera('agil')], ['profile', () => world.camera(null)], ['arm.length', () => world.camera({ 'arm.length': -1 })],
    ['arm.lenght', () => camera.set({ 'aim.zoom': 2, 'arm.lenght': 1 })], ['arm.length', () => camera.set({ 'arm.length': '4' })], ['arm.length', () => camera.set({ 'arm.length': undefined })],
    ['arm.offset', () => camera.set({ 'arm.offset': [1, 2n, 3] })], ['blends.curve', () => camera.set({ 'blends.curve': 'a\n\tb' })], ['settings', () => camera.set('arm.length')],
    ['input', () => camera.update()], ['input.feet', update({ feet: { x: 0, y: 0, z: 0 } })], ['input.feet', update({ feet: [0, 1e300, 0] })], ['input.aspect', update({ aspect: undefined })],
    ['input.mosue', update({ mosue: [1, 1] })], ['input.stick', update({ stick: [1, 1, 1] })], ['input.aim', update({ aim: 'yes' })], ['input.target', update({ target: {} })],
    ['input.enemies', update({ enemies: Array(257) })], ["enemy's id", update({ enemies: [null] })], ['dt', update({}, -1)], ['dt', update({}, null)],
    ['stick', () => camera.steer([0], standing, 0)], ['pitch', () => camera.look(90)], ['at', () => camera.shake(3, 1)], ['strength', () => camera.shake([0, 0, 0], Symbol())],
  ];
  const big = { positions: new Float32Array(90_000).map((_, i) => (i * 7919) % 100) };
  for (let round = 0; round < 25; round++) {
    for (const [name, fault] of faults) assert.throws(fault, (error) => error.message.startsWith('qcam: ') && error.message.includes(name), `${name}: ${fault}`);
    world.add(2, big); // garbage, so that Go collects
    world.remove(2);
    assert.deepEqual(camera.update(standing, 0.1), twin.update(standing, 0.1));
  }
  assert.ok(25 * faults.length > 1000);
  assert.deepEqual(camera.get(), twin.get());
  for (const wasm of [new Uint8Array(9), new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]), 5, new URL('missing.wasm', import.meta.url)]) await assert.rejects(createWorld(wasm), /qcam: wasm/);
});

test('memory is used again, and what is disposed of says so', async () => {
  const world = await createWorld();
  const big = { positions: new Float32Array(90_000).map((_, i) => (i * 7919) % 100) };
  const churn = () => {
    for (let n = 0; n < 40; n++) {
      world.add(0, big);
      world.remove(0);
      world.camera().dispose();
    }
    return process.memoryUsage().rss;
  };
  const warm = churn();
  assert.ok(churn() - warm < 40e6, 'forty meshes were kept');
  const [camera, other] = [world.camera(), world.camera()];
  camera.dispose();
  assert.throws(() => camera.update(standing, 0), /camera has been disposed/);
  world.dispose();
  for (const call of [() => other.get(), () => other.set({}), () => other.update(standing, 0), () => world.camera(), () => world.add(0, big)]) assert.throws(call, /world has been disposed/);
  other.dispose();
  world.dispose();
});

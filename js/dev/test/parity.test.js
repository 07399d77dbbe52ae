import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorld } from 'qcam';
import { readLevel } from '../page/level.js';
import { record } from '../page/tour.js';
import { Walker } from '../page/walker.js';
import { differences, replay, servePage } from './tools.js';

const server = await servePage();
const level = await readLevel(await (await fetch(`${server.address}keep.glb`)).arrayBuffer()).finally(server.close);
const meshes = level.scene.children
  .filter(({ isMesh, name }) => isMesh && !name.includes('-nocol'))
  .map(({ geometry, matrixWorld, name }) => ({ positions: [...geometry.attributes.position.array], matrix: matrixWorld.elements, fades: /-fade(?!block)/.test(name) }));
const walk = record(new Walker(level), 18_000).map((frame, n) => Object.assign(frame, { aim: n % 1000 > 900 }));

for (const profile of ['agile', 'tracking', 'spring_arm', 'avoidance', 'guarded', 'shoulder', 'first_person', 'top_down', 'side_on']) {
  test(`${profile} shows what it does in Go`, async (t) => {
    const frames = walk.slice(0, profile === 'agile' ? undefined : 2000);
    const world = await createWorld();
    meshes.forEach(({ positions, matrix, fades }, id) => world.add(id, { positions }, matrix, fades ? 'fade' : 'solid'));
    const camera = world.camera(profile);
    const views = frames.map((frame) => structuredClone(camera.update(frame, 1 / 60))).map((view) => Object.assign(view, { fades: view.fades.length }));
    const most = differences(views, replay({ profile, meshes, frames }).views);
    t.diagnostic(JSON.stringify(most));
    assert.ok(Math.max(...Object.values(most)) < 1e-9);
    assert.ok(views.some(({ position }) => Math.hypot(position[0], position[2]) > 10), 'the walk went nowhere');
  });
}

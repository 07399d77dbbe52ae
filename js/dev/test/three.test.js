import assert from 'node:assert/strict';
import { test } from 'node:test';
import { follow } from 'qcam/three';
import * as THREE from 'three';

const near = (got, want) => assert.ok(Math.abs(got - want) < 1e-5, `${got} is not ${want}`);
const cube = new THREE.BoxGeometry();
const paint = new THREE.MeshStandardMaterial({ opacity: 0.5 });
const plainArm = { 'orbit.pitch': 0, 'arm.probe_radius': 0.25, 'arm.clearance': 0, 'crossing_fade.enabled': true, 'player_fade.enabled': true };

/** A wall whose face is at z = 3. */
function makeWall(name = '', geometry = cube) {
  const wall = Object.assign(new THREE.Mesh(geometry, paint), { name });
  wall.scale.set(9, 9, 2);
  wall.position.z = 4;
  return wall;
}

async function stage(things, options = {}, camera = new THREE.PerspectiveCamera(50, 1.5, 0.3)) {
  const player = new THREE.Mesh(new THREE.BoxGeometry(0.6, 1.8, 0.6), paint);
  player.position.y = 0.9;
  const scene = new THREE.Scene().add(player, ...things);
  const rig = await follow(camera, player, scene, null, { profile: plainArm, ...options });
  const reach = () => {
    for (let n = 0; n < 40; n++) rig.update(1 / 60);
    return camera.getWorldPosition(new THREE.Vector3()).z;
  };
  return { scene, player, camera, rig, reach };
}

test('it follows meshes that move, scale, hide, change, come and go', async () => {
  const wall = makeWall('', cube.clone());
  const group = new THREE.Group().add(wall);
  const { scene, camera, reach } = await stage([group]);
  near(reach(), 2.75);
  near(camera.position.y, 1.4);
  assert.deepEqual([camera.fov, camera.near], [60, 0.1]);
  for (const [change, want] of [
    [() => (group.position.z = 1), 3.75], [() => (wall.scale.z = 4), 2.75], [() => (group.visible = false), 6], [() => (group.visible = true), 2.75],
    [() => wall.geometry.translate(0, 0, 0.25), 3.75], [() => (wall.geometry = cube.toNonIndexed()), 2.75], [() => wall.geometry.setDrawRange(0, 12), 6],
    [() => (wall.geometry = cube), 2.75], [() => wall.scale.setScalar(0).z, 6], [() => scene.add(makeWall()), 2.75], [() => scene.children.at(-1).removeFromParent(), 6],
    [() => scene.add(new THREE.Mesh(), new THREE.Points(cube)), 6],
  ]) {
    change();
    near(reach(), want);
  }
});

test('it follows instances', async () => {
  const walls = new THREE.InstancedMesh(cube, paint, 3);
  const put = (i, x, z) => walls.setMatrixAt(i, new THREE.Matrix4().makeScale(9, 9, 2).setPosition(x, 0, z));
  [0, 1, 2].forEach((i) => put(i, i ? 0 : 50, 6 - i));
  const { reach } = await stage([walls]);
  near(reach(), 2.75);
  walls.count = 2;
  near(reach(), 3.75);
  put(0, 0, 3);
  walls.instanceMatrix.needsUpdate = true;
  near(reach(), 1.75);
  walls.position.z = 0.5;
  near(reach(), 2.25);
});

test('it reads marks from names, properties and parents', async () => {
  const leaves = new THREE.MeshBasicMaterial({ alphaTest: 0.5 });
  for (const [marks, blocks, fades, onParent] of [
    [{ name: 'Hot_water' }, true, false], [{ name: 'Lamp-fade' }, false, true], [{ name: 'Lamp_fade' }, false, true], [{ name: 'Lamp-fade_1' }, false, true],
    [{ name: 'Lamp-fade001', userData: { name: 'Lamp-fade.001' } }, false, true], [{ name: 'Tree-fadeblock' }, true, true], [{ name: 'a-nocam' }, false, false],
    [{ name: 'Grass-nocol' }, false, false], [{ name: 'Bush-fade-nocol' }, false, true], [{ name: 'a-colonly', visible: false }, true, false],
    [{ name: 'a-fade', userData: { camera: 'block' } }, true, false], [{ userData: { solid: 0 } }, false, false], [{ material: leaves }, false, true], [{ name: 'Tree-fade' }, false, true, true],
  ]) {
    const wall = makeWall();
    const parent = new THREE.Group().add(wall);
    Object.assign(onParent ? parent : wall, marks);
    const before = wall.material;
    const { reach } = await stage([parent]);
    assert.deepEqual([reach() < 3, wall.material !== before], [blocks, fades], JSON.stringify(marks));
  }
});

test('it fades a whole marked object and the player, and puts every material back', async () => {
  const [wall, branch, other] = [makeWall(), makeWall(), makeWall()];
  branch.position.x = other.position.x = 50;
  const materials = (branch.material = [paint, paint]);
  const tree = Object.assign(new THREE.Group().add(wall, branch), { name: 'Tree-fade' });
  const { player, camera, rig, reach } = await stage([tree, other]);
  reach();
  for (const material of [wall.material, ...branch.material]) near(material.opacity, 0.1);
  assert.ok(wall.material.transparent && wall.material.color === paint.color && other.material === paint && paint.opacity === 0.5 && !paint.transparent);
  tree.position.x = -200;
  reach();
  assert.ok(wall.material === paint && branch.material === materials);

  tree.position.x = 0;
  rig.camera.set({ 'arm.length': 4 });
  reach();
  const repainted = (wall.material = new THREE.MeshBasicMaterial());
  reach();
  near(wall.material.opacity, 0.2);
  let disposed = 0;
  wall.material.addEventListener('dispose', () => disposed++);
  other.position.set(0, 0, 1.8);
  reach();
  assert.ok(player.material.opacity < 0.1);
  rig.dispose();
  assert.ok(wall.material === repainted && branch.material === materials && player.material === paint && disposed === 1);
  assert.deepEqual([camera.fov, camera.near], [50, 0.3]);
  assert.throws(() => rig.update(0), /disposed/);
  rig.dispose();
});

test('the wheel sets the distance, the pitch is wide, and a profile keeps its own limits', async () => {
  const { rig, camera, reach } = await stage([], { profile: 'agile' });
  rig.camera.look(0, 0);
  rig.input.wheel = 3;
  assert.ok(Math.abs(reach() - 6 * Math.exp(-0.36)) < 0.3 && camera.fov === 60, `${camera.position.z}`);
  rig.input.mouse[1] = 5000;
  reach();
  assert.ok(camera.getWorldDirection(new THREE.Vector3()).y < -0.99);
  assert.equal((await stage([], { profile: 'first_person' })).rig.camera.get()['orbit.max_pitch'], 89);
});

test('a camera may hang under the player, or be orthographic', async () => {
  const { player, camera, reach } = await stage([makeWall()]);
  player.add(camera.add(makeWall())).rotateY(1);
  near(reach(), 2.75);
  near(camera.getWorldDirection(new THREE.Vector3()).z, -1);
  const flat = await stage([], { profile: 'top_down' }, new THREE.OrthographicCamera(-2, 2, 1, -1));
  flat.reach();
  near(flat.camera.top, 5);
  near(flat.camera.right, 10);
});

test('a bad argument is named, and a broken mesh is passed over with one warning', async (t) => {
  const good = [new THREE.PerspectiveCamera(), new THREE.Group(), new THREE.Scene(), null, {}];
  for (const [index, value, name] of [
    [0, {}, 'camera'], [1, undefined, 'player'], [2, [null], 'level'], [3, 'canvas', 'element'], [3, new EventTarget(), 'element'],
    [4, { hieght: 1 }, 'options.hieght'], [4, { height: -1 }, 'options.height'],
    [4, { feet: '1' }, 'options.feet'], [4, { profile: 'x' }, 'profile'], [4, { settings: { 'arm.length': -1 } }, 'arm.length'],
  ]) await assert.rejects(follow(...good.with(index, value)), new RegExp(`qcam: ${name}`));

  const warn = t.mock.method(console, 'warn', () => {});
  const wall = makeWall('Gate');
  wall.position.x = NaN;
  const { rig, reach } = await stage([wall]);
  near(reach(), 6);
  assert.match(warn.mock.calls.map((call) => call.arguments[0]).join('\n'), /^[^\n]*"Gate"[^\n]*matrix[^\n]*$/);
  assert.throws(() => rig.update(), /dt/);
  rig.update(-0.004);
  wall.position.x = 0;
  near(reach(), 2.75);
});

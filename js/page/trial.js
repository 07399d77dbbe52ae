import { follow } from 'qcam/three';
import * as THREE from 'three';
import { Judge } from './judge.js';
import { Rival } from './rival.js';
import { Tour } from './tour.js';
import { Walker } from './walker.js';

export const tick = 1 / 60;

/** One walker, and two cameras that get the same input. Each has a scene to itself, since ours fades things. */
export async function startTrial(level, element, smoothTime = 0.125) {
  const walker = new Walker(level);
  const tour = new Tour();
  const [ours, theirs] = [0, 1].map(() => makeSide(level));
  const rig = await follow(ours.camera, ours.player, ours.scene, element);
  const rival = new Rival(theirs.camera, level.blocking, rig.camera.get(), smoothTime);
  rival.update(walker, rig.input, 0);

  function run(side, update) {
    side.player.position.copy(walker.feet);
    if (Math.hypot(walker.velocity.x, walker.velocity.z) > 0.5) side.player.rotation.y = Math.atan2(walker.velocity.x, walker.velocity.z);
    const start = performance.now();
    update();
    const spent = performance.now() - start;
    side.judge.counts.milliseconds += spent;
    side.lately = THREE.MathUtils.lerp(side.lately ?? 0, spent, 0.01); // so that the slow first updates are forgotten
    side.judge.watch(side.camera, walker);
  }

  /** Runs a tick of a player's input or, with none, of the tour's. */
  function step({ stick, jump, mouse = [0, 0] } = tour.next(walker)) {
    rig.input.mouse[0] += mouse[0];
    rig.input.mouse[1] += mouse[1];
    walker.step(rig.steer(stick), jump, tick);
    rig.input.airborne = walker.airborne;
    run(theirs, () => rival.update(walker, rig.input, tick));
    run(ours, () => rig.update(tick));
  }

  function resetCounts() {
    for (const side of [ours, theirs]) side.judge = new Judge(level.blocking);
  }

  return { level, walker, ours, theirs, rig, step, resetCounts, resize: () => rival.resize() };
}

const paint = (color) => new THREE.MeshStandardMaterial({ color });

function makeSide(level) {
  const body = new THREE.Mesh(new THREE.CapsuleGeometry(0.3, 1.2).translate(0, 0.9, 0), paint(0xe8590c));
  const visor = new THREE.Mesh(new THREE.BoxGeometry(0.36, 0.12, 0.2).translate(0, 1.52, 0.22), paint(0x20262e));
  const player = new THREE.Group().add(body, visor);
  const sun = new THREE.DirectionalLight(0xfff2dd, 1.8);
  sun.position.set(3, 6, 4);
  const scene = new THREE.Scene().add(level.scene.clone(), player, sun, new THREE.HemisphereLight(0xdfeaff, 0x8c8272, 1.7));
  scene.background = new THREE.Color(0x9cc4ec);
  return { scene, player, camera: new THREE.PerspectiveCamera(60, 16 / 9, 0.1, 1000), judge: new Judge(level.blocking) };
}

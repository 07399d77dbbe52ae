import { createWorld, type Settings, type View } from 'qcam';
import { follow } from 'qcam/three';
import { Group, Matrix4, PerspectiveCamera, type Vector3 } from 'three';

const world = await createWorld(new URL('qcam.wasm', import.meta.url));
world.add(0, { positions: new Float32Array(9) }, new Matrix4().elements, 'fade');
const tuned = { 'arm.offset': [0, 1, 0], 'blends.curve': 'linear' }; // as JSON is typed
const camera = world.camera(tuned);
export const settings: Settings = camera.get();
export const view: View = camera.update({ feet: [0, 0, 0], aspect: 1 }, 0);
const rig = await follow(new PerspectiveCamera(), new Group(), [new Group()], null, { profile: 'shoulder' });
rig.input.airborne = true;
export const way: Vector3 = rig.steer([0, 1]);

// @ts-expect-error: no such setting
camera.set({ 'arm.lenght': 4 });
// @ts-expect-error: a length is a number
camera.set({ 'arm.length': '4' });
// @ts-expect-error: no such profile
world.camera('agil');
// @ts-expect-error: no aspect
camera.update({ feet: [0, 0, 0] }, 0);

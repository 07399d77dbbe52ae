// A small three.js game that gains the camera. The checks build it with Vite, and play it.
import * as THREE from 'three';
import { follow } from 'qcam/three';

const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight, 0.3, 200);
const cube = new THREE.BoxGeometry();

const floor = new THREE.Mesh(cube, new THREE.MeshBasicMaterial({ color: 0x808080 }));
floor.scale.set(40, 1, 40);
floor.position.y = -0.5;
const player = new THREE.Mesh(new THREE.CapsuleGeometry(0.3, 1.2), new THREE.MeshBasicMaterial({ color: 0xff0000 }));
player.position.y = 0.9;
const hedges = new THREE.InstancedMesh(cube, new THREE.MeshBasicMaterial({ color: 0x00ff00 }), 2);
hedges.name = 'Hedges-fade';
hedges.setMatrixAt(0, new THREE.Matrix4().makeScale(1.5, 4, 0.2).setPosition(0, 2, 2));
hedges.setMatrixAt(1, new THREE.Matrix4().makeScale(1.5, 4, 0.2).setPosition(3, 2, 0));
const scene = new THREE.Scene().add(floor, player, hedges);

const stick = [0, 0];
addEventListener('keydown', ({ code }) => (stick[1] = code === 'KeyW' ? 1 : 0));
addEventListener('keyup', () => (stick[1] = 0));

const rig = await follow(camera, player, scene, renderer.domElement, { pointerLock: location.search === '?lock' });
const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const dt = timer.update().getDelta();
  player.position.addScaledVector(rig.steer(stick), 5 * dt);
  rig.update(dt);
  renderer.render(scene, camera);
});

Object.assign(window, { game: { THREE, renderer, scene, camera, player, hedges, rig } });

import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { MeshBVH, acceleratedRaycast } from 'three-mesh-bvh';

/** Reads a .glb. `solid` is all that stops the walker, and `blocking` all that should stop a camera, each as one mesh with a BVH. */
export async function readLevel(bytes, feet) {
  const scene = await readScene(bytes);
  const [solid, blocking] = [[], []];
  scene.traverse((mesh) => {
    if (!mesh.isMesh || mesh.isSkinnedMesh) return;
    const marks = marksOf(mesh);
    if (marks.has('colonly')) mesh.layers.disableAll();
    const isSolid = !marks.has('nocol') && !marks.has('water');
    const passes = ['fade', 'nocam', 'ignore', 'water'].some((mark) => marks.has(mark));
    if (isSolid) solid.push(mesh);
    if (['block', 'both', 'fadeblock'].some((mark) => marks.has(mark)) || (isSolid && !passes && !mesh.material.alphaTest)) blocking.push(mesh);
  });
  if (solid.length === 0) throw new Error('it has nothing to stand on');
  const level = { scene, solid: merge(solid), blocking: merge(blocking) };
  const marked = findSpawn(scene)?.getWorldPosition(new THREE.Vector3());
  return { ...level, spawn: feet ? new THREE.Vector3(...feet) : (marked ?? findFloor(level.solid)) };
}

async function readScene(bytes) {
  const start = new TextDecoder().decode(bytes.slice(0, 4));
  if (!/^(glTF|\s*{)/.test(start)) throw new Error('it is not a .glb file');
  if (start === 'glTF' && (bytes.byteLength < 12 || bytes.byteLength < new DataView(bytes).getUint32(8, true))) throw new Error('it is cut short');
  const { scene } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(bytes, '').catch((error) => {
    throw /DRACOLoader|KTX2Loader/.test(error.message) ? new Error('it is compressed with Draco or KTX2; export it without') : error;
  });
  if (!scene) throw new Error('it has no scene');
  // The page has its own lights. Blender's are hundreds of times brighter, and turn the view white.
  for (const light of scene.getObjectsByProperty('isLight', true)) light.intensity = 0;
  scene.updateMatrixWorld(true);
  return scene;
}

/** Returns the empty at which the game would start. */
function findSpawn(scene) {
  return scene.getObjectsByProperty('type', 'Object3D').find(({ userData }) => /^(spawn|PlayerStart)(\.\d+)?$/i.test(userData.name));
}

// The judge reads marks for itself, so that it does not lean on the camera that it judges.
function marksOf(mesh) {
  const marks = new Set();
  for (let object = mesh; object; object = object.parent) {
    const { name = object.name, camera, solid, visible } = object.userData;
    for (const [, mark] of String(name).toLowerCase().matchAll(/(?:-|[_ ](?!water))(fadeblock|fade|nocam|nocol|colonly|water)(?![a-z])/g)) marks.add(mark);
    marks.add(camera);
    if (solid === false || solid === 0) marks.add('nocol');
    if (visible === false || visible === 0) marks.add('colonly');
  }
  return marks;
}

function merge(meshes) {
  const corners = [];
  const [corner, matrix] = [new THREE.Vector3(), new THREE.Matrix4()];
  for (const mesh of meshes) {
    const { index, attributes: { position } } = mesh.geometry;
    for (let instance = 0; instance < (mesh.isInstancedMesh ? mesh.count : 1); instance++) {
      matrix.identity();
      if (mesh.isInstancedMesh) mesh.getMatrixAt(instance, matrix);
      matrix.premultiply(mesh.matrixWorld);
      for (let i = 0; i < (index ?? position).count; i++) corner.fromBufferAttribute(position, index ? index.getX(i) : i).applyMatrix4(matrix).toArray(corners, corners.length);
    }
  }
  const geometry = new THREE.BufferGeometry().setAttribute('position', new THREE.Float32BufferAttribute(corners, 3));
  geometry.boundsTree = new MeshBVH(geometry);
  return Object.assign(new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })), { raycast: acceleratedRaycast });
}

/** Returns the lowest floor with room to stand, near the level's middle. */
function findFloor(solid) {
  const { boundingBox: box, boundsTree: tree } = solid.geometry;
  const [middle, size] = [box.getCenter(new THREE.Vector3()), box.getSize(new THREE.Vector3())];
  for (let n = 0; n < 400; n++) {
    const [reach, turn] = [Math.sqrt(n / 400) / 2, 2.4 * n];
    const from = new THREE.Vector3(middle.x + reach * size.x * Math.cos(turn), box.max.y + 1, middle.z + reach * size.z * Math.sin(turn));
    const floors = tree.raycast(new THREE.Ray(from, new THREE.Vector3(0, -1, 0)), THREE.FrontSide).toSorted((a, b) => b.distance - a.distance);
    const floor = floors.find(({ point, face }) => face.normal.y > 0.8 && tree.closestPointToPoint(point.clone().setY(point.y + 1.1)).distance > 0.8);
    if (floor) return floor.point;
  }
  throw new Error('it has no floor with room for a person; is it in metres? An empty called "spawn" sets the start');
}

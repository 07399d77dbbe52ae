import { WebGLRenderer } from 'three';
import { readLevel } from './level.js';
import { startTrial, tick } from './trial.js';

const find = (selector) => document.querySelector(selector);
const [stage, touring, status] = ['main', '#tour', '#status'].map(find);
const held = new Set();
let trial;
let renderer;
let owed = 0; // seconds not yet run
let lastTime = 0;

function say(text, failed = false) {
  status.textContent = text;
  status.classList.toggle('failed', failed);
}

async function open(name, file) {
  say(`Loading ${name}…`);
  try {
    const next = await startTrial(await readLevel(await (await file).arrayBuffer()), stage);
    close();
    window.trial = trial = next; // for the console
    stage.style.touchAction = 'none'; // the last rig has just put it back
    say(`${name}: ${(trial.level.solid.geometry.attributes.position.count / 3).toLocaleString('en')} triangles`);
  } catch (error) {
    say(`${name} cannot be used: ${error.message}`, true);
  }
}

function close() {
  trial?.rig.dispose();
  trial?.ours.scene.traverse(({ geometry, material }) => {
    geometry?.dispose();
    for (const value of Object.values(material ?? {})) if (value?.isTexture) value.dispose();
  });
}

function readPlayer() {
  const axis = (plus, minus) => Number(plus.some((key) => held.has(key))) - Number(minus.some((key) => held.has(key)));
  let stick = [axis(['KeyD', 'ArrowRight'], ['KeyA', 'ArrowLeft']), axis(['KeyW', 'ArrowUp'], ['KeyS', 'ArrowDown'])];
  const pad = navigator.getGamepads?.().find((one) => one?.mapping === 'standard' && Math.hypot(one.axes[0], one.axes[1]) > 0.2);
  if (pad) stick = [pad.axes[0], -pad.axes[1]];
  const tilt = Math.hypot(...stick);
  if (tilt > 0) touring.checked = false;
  return { stick: stick.map((part) => part / Math.max(tilt, 1)), jump: held.has('Space') };
}

function draw(section, { scene, camera, lately = 0, judge: { counts } }) {
  const [whole, part] = [stage, section].map((element) => element.getBoundingClientRect());
  const box = [part.left - whole.left, whole.bottom - part.bottom, part.width, part.height];
  if (camera.aspect !== part.width / part.height) {
    camera.aspect = part.width / part.height;
    camera.updateProjectionMatrix();
    trial.resize();
  }
  renderer.setViewport(...box);
  renderer.setScissor(...box);
  renderer.render(scene, camera);
  const table = section.querySelector('table');
  [
    ['Frames', counts.frames],
    ['Lens clipped', counts.clipped],
    ['Chest hidden', counts.hidden],
    ['Jumps over 1 m', counts.jumps],
    ['Eye within 1 m', counts.crowded],
    ['An update', `${Math.round(1000 * lately)} µs`],
  ].forEach((texts, i) => {
    const row = table.rows[i] ?? table.insertRow();
    texts.forEach((text, k) => ((row.cells[k] ?? row.insertCell()).textContent = text));
  });
}

function frame(time) {
  owed = Math.min(owed + (time - lastTime) / 1000, 0.25);
  lastTime = time;
  if (!trial || stage.clientHeight < 8) return;
  for (; owed > tick / 2; owed -= tick) {
    const player = readPlayer();
    trial.step(touring.checked ? undefined : player);
  }
  const { width, height } = renderer.domElement;
  if (width !== stage.clientWidth || height !== stage.clientHeight) renderer.setSize(stage.clientWidth, stage.clientHeight, false);
  draw(find('#ours'), trial.ours);
  draw(find('#theirs'), trial.theirs);
}

addEventListener('keydown', (event) => {
  held.add(event.code);
  if (event.code === 'Space' && !touring.checked && event.target === document.body) event.preventDefault();
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());
addEventListener('click', (event) => event.detail > 0 && document.activeElement.blur()); // so that Space jumps, and presses nothing
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  for (const file of [...event.dataTransfer.files].slice(0, 1)) open(file.name, file);
});
find('#file').addEventListener('change', ({ target }) => {
  for (const file of target.files) open(file.name, file);
  target.value = ''; // so that the same file can be chosen again, once it has been exported anew
});
find('#reset').addEventListener('click', () => trial?.resetCounts());

try {
  renderer = new WebGLRenderer({ canvas: find('canvas'), antialias: true, alpha: true });
  renderer.setScissorTest(true);
  renderer.setAnimationLoop(frame);
  open('The Keep', fetch('keep.glb'));
} catch (error) {
  say(`This page needs WebGL 2: ${error.message}`, true);
}

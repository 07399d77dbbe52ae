// Takes the figures in docs/three.md. Run it as: js/dev/check measure [LEVEL.glb [X,Y,Z]]
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { differences, openBrowser, replay, servePage } from './test/tools.js';

const [file, spawn] = process.argv.slice(2);
const frames = 18_000;
const gzipped = (...paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(`node_modules/${path}`)).length, 0);
console.log('bytes, gzipped:', {
  module: gzipped('qcam/qcam.wasm'),
  scripts: gzipped('qcam/index.js', 'qcam/three.js'),
  'camera-controls': gzipped('camera-controls/dist/camera-controls.module.min.js'),
  'three-mesh-bvh, not minified': gzipped('three-mesh-bvh/build/index.module.js'),
});

// An update's time, from the quickest round of each hundred frames. That leaves out most of what other programs took.
const microseconds = (rounds) => (1000 * rounds[0].reduce((sum, _, lap) => sum + Math.min(...rounds.map((laps) => laps[lap])), 0)) / frames;

const [server, browser] = [await servePage(), await openBrowser()];
try {
  const page = await browser.newPage();
  await page.route('**/main.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' })); // so that nothing is drawn
  if (file) await page.route('**/keep.glb', (route) => route.fulfill({ path: file }));
  await page.goto(server.address);
  const { walk, starts } = await page.evaluate(prepare, { frames, feet: spawn?.split(',').map(Number) });
  console.log('milliseconds:', starts);
  await compareWithGo(page, walk);
  await countAllocations(page);
  const trials = [];
  for (const smoothTime of [0.25, 0.125, 0]) {
    trials.push(await page.evaluate(judge, { frames, smoothTime }));
    console.log(`camera-controls with a smoothTime of ${smoothTime}:`);
    console.table(trials.at(-1).counts);
  }
  const [ours, theirs] = [0, 1].map((side) => microseconds(trials.map(({ laps }) => laps[side])).toFixed(0));
  console.log(`a whole update: ${ours} µs for follow, ${theirs} µs for camera-controls`);
} finally {
  await browser.close();
  server.close();
}

async function prepare({ frames: count, feet }) {
  const [{ createWorld }, { MeshBVH }, { readLevel }, { record }, { Walker }] = await Promise.all(['qcam', 'three-mesh-bvh', '/level.js', '/tour.js', '/walker.js'].map((name) => import(name)));
  window.level = await readLevel(await (await fetch('keep.glb')).arrayBuffer(), feet);
  const { geometry, matrix } = window.level.blocking;
  const positions = geometry.attributes.position.array;
  const starts = {};
  const timed = async (name, work) => {
    const start = performance.now();
    const result = await work();
    starts[name] = Math.round(performance.now() - start);
    return result;
  };
  const world = await timed('start', createWorld);
  await timed('our tree', () => world.add(0, { positions }));
  await timed('their tree', () => new MeshBVH(geometry.clone()));
  const inputs = record(new Walker(window.level), count);
  const steady = world.camera();
  window.runWalk = (watch) => {
    const camera = world.camera();
    const laps = [];
    for (let lap = 0; lap < count; lap += 100) {
      const start = performance.now();
      for (let i = lap; i < lap + 100; i++) {
        const view = camera.update(inputs[i], 1 / 60);
        if (watch) watch(view);
      }
      laps.push(performance.now() - start);
    }
    camera.dispose();
    return laps;
  };
  window.updateAll = () => {
    for (let i = 0; i < count; i++) steady.update(inputs[i], 1 / 60);
  };
  return { starts, walk: { profile: 'agile', meshes: [{ positions: [...positions], matrix: matrix.elements }], frames: inputs } };
}

async function compareWithGo(page, walk) {
  const views = await page.evaluate(() => {
    const seen = [];
    window.runWalk((view) => seen.push({ ...structuredClone(view), fades: view.fades.length }));
    return JSON.stringify(seen);
  });
  console.log('greatest differences from Go:', differences(JSON.parse(views), replay(walk).views));
  const rounds = [];
  for (let round = 0; round < 7; round++) rounds.push([await page.evaluate(() => window.runWalk()), replay(walk).laps]);
  const [browserTime, goTime] = [0, 1].map((side) => microseconds(rounds.map((round) => round[side])));
  console.log(`an update: ${browserTime.toFixed(1)} µs in Chromium, ${goTime.toFixed(1)} µs in Go: ${(browserTime / goTime).toFixed(2)} times`);
}

async function countAllocations(page) {
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < 2; round++) await page.evaluate(() => window.updateAll());
  await session.send('HeapProfiler.startSampling', { samplingInterval: 16, includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true });
  await page.evaluate(() => window.updateAll());
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const bytes = (node, within) => (within ? node.selfSize : 0) + node.children.reduce((sum, child) => sum + bytes(child, within || child.callFrame.functionName === 'window.updateAll'), 0);
  console.log(`JavaScript's heap: ${bytes(profile.head, false)} bytes in ${frames} updates, of ${bytes(profile.head, true)} sampled`);
}

async function judge({ frames: count, smoothTime }) {
  const trial = await (await import('/trial.js')).startTrial(window.level, null, smoothTime);
  const sides = [trial.ours.judge.counts, trial.theirs.judge.counts];
  const laps = [[], []];
  for (let lap = 0; lap < count; lap += 100) {
    for (let i = 0; i < 100; i++) trial.step();
    sides.forEach((counts, side) => {
      laps[side].push(counts.milliseconds);
      counts.milliseconds = 0;
    });
  }
  for (const counts of sides) delete counts.milliseconds;
  return { laps, counts: { qcam: sides[0], 'camera-controls': sides[1] } };
}

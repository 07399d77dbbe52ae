import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { build, createServer, preview } from 'vite';
import { openBrowser, servePage } from './tools.js';

const browser = await openBrowser();
after(() => browser.close());

/** Opens an address, and fails the test on anything in the console. */
async function visit(t, address, ready, options) {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, ...options });
  const complaints = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => /error|warning/.test(message.type()) && !/GL Driver|WebGL: CONTEXT_LOST|not supported/.test(message.text()) && complaints.push(message.text()));
  t.after(() => page.close().then(() => assert.deepEqual(complaints, [])));
  await page.goto(address);
  await page.waitForFunction(ready);
  return page;
}

const vite = { root: 'game', configFile: false, logLevel: 'error', server: { host: '127.0.0.1', port: 0 }, preview: { host: '127.0.0.1', port: 0 } };

async function playGame(t, server, options, query = '') {
  t.after(() => server.close());
  const page = await visit(t, server.resolvedUrls.local[0] + query, 'window.game', options);
  await page.evaluate(() => {
    const { renderer, rig, scene, camera } = window.game;
    renderer.setAnimationLoop(null);
    window.settle = () => {
      for (let n = 0; n < 60; n++) rig.update(1 / 60);
      renderer.render(scene, camera);
      return { yaw: (Math.atan2(camera.position.x, camera.position.z) * 180) / Math.PI, distance: camera.position.clone().setY(camera.position.y - 1.4).length() };
    };
  });
  return page;
}

const settle = async (page) => (await page.evaluate(() => new Promise(requestAnimationFrame)), page.evaluate('settle()'));
const near = (got, want, within = 0.1) => assert.ok(Math.abs(got - want) <= within, `${got} is not ${want}`);

/** Returns the share of green in the pixels round a point of the world. */
const greenAt = (page, point) =>
  page.evaluate((at) => {
    const { THREE, renderer, camera } = window.game;
    const { x, y } = new THREE.Vector3(...at).project(camera);
    const [gl, pixels] = [renderer.getContext(), new Uint8Array(400)];
    gl.readPixels(((x + 1) / 2) * gl.canvas.width - 5, ((y + 1) / 2) * gl.canvas.height - 5, 10, 10, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.reduce((sum, value, i) => sum + (i % 4 === 1 ? value : 0), 0) / 255 / 100;
  }, point);

test("a game in Vite's server: the mouse, the wheel, a pad, one faded instance, and dispose", async (t) => {
  const page = await playGame(t, await (await createServer(vite)).listen());
  await settle(page);
  near(await greenAt(page, [0, 1, 0]), 0.2, 0.05);
  near(await greenAt(page, [3, 1, 0]), 1, 0);

  await page.mouse.move(100, 200);
  await page.mouse.down();
  await page.mouse.move(500, 200, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(300, 200);
  near((await settle(page)).yaw, -60);
  near(await greenAt(page, [0, 3, 2]), 1, 0);
  await page.mouse.wheel(0, -300);
  await page.waitForFunction('game.rig.input.wheel');
  near((await settle(page)).distance, 6 * Math.exp(-0.36));
  await page.evaluate(() => (navigator.getGamepads = () => [null, { mapping: 'standard', axes: [0, 0, 1, 0] }]));
  near((await settle(page)).yaw, 150, 3);

  await page.evaluate('game.rig.dispose()');
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', { expression: 'game.renderer.domElement' });
  const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
  assert.deepEqual(listeners.filter(({ type }) => !type.startsWith('webgl')), []);
  assert.equal(await page.evaluate('game.renderer.domElement.style.touchAction'), '');
  await session.send('HeapProfiler.collectGarbage');
  const prototype = await session.send('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: prototype.result.objectId });
  assert.equal(objects.description, 'Array(0)');
});

test('a game built by Vite: a drag and a pinch by touch, and a captured mouse', async (t) => {
  await build(vite);
  const page = await playGame(t, await preview(vite), { hasTouch: true }, '?lock');
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...xs) => session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 200, id })) });
  for (const event of [['touchStart', 100], ['touchMove', 200], ['touchMove', 500], ['touchEnd']]) await touch(...event);
  near((await settle(page)).yaw, -60);
  for (const event of [['touchStart', 250, 350], ['touchMove', 200, 400], ['touchEnd']]) await touch(...event);
  const pinched = await settle(page);
  near(pinched.distance, 3, 0.2);
  near(pinched.yaw, -60);

  await page.mouse.click(300, 200);
  await page.waitForFunction('document.pointerLockElement');
  await page.evaluate(() => document.pointerLockElement.dispatchEvent(new PointerEvent('pointermove', { movementX: -200 })));
  near((await settle(page)).yaw, -30);
  await page.evaluate('game.rig.dispose()');
  await page.waitForFunction('!document.pointerLockElement');
});

/** Returns a .glb with its JSON changed. */
function edited(glb, change) {
  const end = 20 + glb.readUInt32LE(12);
  const json = JSON.parse(glb.subarray(20, end));
  change(json);
  const text = JSON.stringify(json);
  const padded = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const whole = Buffer.concat([glb.subarray(0, 20), padded, glb.subarray(end)]);
  whole.writeUInt32LE(whole.length, 8);
  whole.writeUInt32LE(padded.length, 12);
  return whole;
}

test('the page: only the other camera clips, keys walk, and a dropped file is played or refused', async (t) => {
  const server = await servePage();
  t.after(server.close);
  const page = await visit(t, server.address, 'window.trial');
  const [ours, theirs] = await page.evaluate(async () => {
    const trial = await (await import('/trial.js')).startTrial(window.trial.level, null);
    for (let n = 0; n < 7200; n++) trial.step();
    return [trial.ours.judge.counts, trial.theirs.judge.counts];
  });
  t.diagnostic(JSON.stringify({ ours, theirs }));
  assert.ok(ours.clipped === 0 && theirs.clipped > 0 && ours.jumps < theirs.jumps && ours.hidden < theirs.hidden);
  assert.match(await page.innerText('#ours'), /Frames\s+[1-9]\d*\s+Lens clipped\s+0/);

  await page.uncheck('#tour');
  const drop = (name, source) =>
    page.evaluate(async (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([await (await fetch(file.source)).blob()], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, { name, source });
  await drop('<b>bad.glb', 'main.js');
  await page.getByText('<b>bad.glb cannot be used: it is not a .glb file').waitFor();
  await drop('mine.glb', 'keep.glb');
  await page.getByText(/mine.glb: [\d,]+ triangles/).waitFor();
  await page.keyboard.down('w');
  await page.waitForFunction('trial.walker.feet.z < -3');
  near(await page.evaluate('trial.walker.feet.x'), 0);
  await page.keyboard.up('w');

  const keep = Buffer.from(await (await fetch(`${server.address}keep.glb`)).arrayBuffer());
  const choose = async (buffer, reply) => {
    await page.setInputFiles('#file', { name: 'chosen.glb', mimeType: 'model/gltf-binary', buffer });
    await page.getByText(reply).waitFor();
  };
  await choose(keep.subarray(0, 5000), 'it is cut short');
  assert.equal(await page.inputValue('#file'), '');
  await choose(edited(keep, (json) => (json.extensionsUsed = ['KHR_draco_mesh_compression'])), 'it is compressed with Draco');
  const fromBlender = edited(keep, (json) => {
    json.extensionsUsed = ['KHR_lights_punctual'];
    json.extensions = { KHR_lights_punctual: { lights: [{ type: 'directional', intensity: 2732 }] } };
    json.scenes[0].nodes.push(json.nodes.push({ extensions: { KHR_lights_punctual: { light: 0 } } }) - 1);
    Object.assign(json.nodes[0], { name: 'PlayerStart.001', translation: [1, 0, 2] });
  });
  await choose(fromBlender, /chosen.glb: [\d,]+ triangles/);
  assert.deepEqual(await page.evaluate('trial.level.spawn.toArray()'), [1, 0, 2]);
  assert.ok(await page.evaluate("trial.ours.scene.getObjectsByProperty('isLight', true).every((light) => light.intensity < 2)"));
});

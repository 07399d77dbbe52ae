import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

// js/dev/check builds these two programs, and names their folder.
const programs = process.env.QCAM_PROGRAMS;
export const clone = process.env.QCAM_CLONE;

/** Runs a walk through qcam in Go. */
export const replay = (walk) => JSON.parse(execFileSync(`${programs}/replay`, { input: JSON.stringify(walk), maxBuffer: 1 << 28 }));

export const runTool = (...args) => execFileSync(`${programs}/npm`, args, { cwd: clone, encoding: 'utf8' });

/** Starts the page's server on a free port. */
export async function servePage() {
  const server = spawn(`${programs}/npm`, ['-serve', '-port', '0'], { cwd: clone, stdio: ['ignore', 'pipe', 'inherit'] });
  const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), once(server, 'exit')]);
  if (typeof address !== 'string') throw new Error('the server did not start');
  return { address, close: () => server.kill() };
}

export function openBrowser(...args) {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...args],
  });
}

/** Returns the greatest difference of each kind between two lists of views. */
export function differences(ours, theirs) {
  const most = {};
  for (const key of ['position', 'quaternion', 'fov', 'near', 'fades']) {
    const gaps = ours.map((view, i) => Math.hypot(...[view[key]].flat().map((value, k) => value - [theirs[i][key]].flat()[k])));
    most[key] = gaps.reduce((a, b) => Math.max(a, b));
  }
  return most;
}

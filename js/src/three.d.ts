import type { Object3D, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import type { Camera, Input, Profile, Settings, Vec2, View } from './index.js';

export interface FollowOptions {
  /** By default `agile`. */
  profile?: Profile;
  /** Changes on top of the profile. */
  settings?: Partial<Settings>;
  /** The player's height; by default that of its meshes, or 1.8 if it has none yet. */
  height?: number;
  /** How far the feet are above the player's origin: −0.9 if that is its middle. By default its meshes' lowest point. */
  feet?: number;
  /** A click captures the mouse. Otherwise a drag turns the view. */
  pointerLock?: boolean;
  /** As for `createWorld`. */
  wasm?: URL | string | BufferSource;
}

export interface Rig {
  /** Moves the camera, and fades what is in the way. Call it once a frame, after the player has moved. */
  update(dt: number): View;
  /** Turns the walking stick, right and forward, into a direction in the world. It returns the same vector every time. */
  steer(stick: Vec2): Vector3;
  /** For `set`, `look`, `shake` and `cut`. */
  readonly camera: Camera;
  /** The next update's input. Set `airborne`, `aim` and so on here; presses are cleared after each update. */
  readonly input: Input & { mouse: number[]; stick: number[]; wheel: number };
  /** Removes the listeners, puts back materials and the lens, and frees the module. */
  dispose(): void;
}

/**
 * Makes a camera follow a player, and keeps it out of the level's meshes.
 * @param level The scene, or the objects in it that the camera should mind.
 * @param element Takes the mouse and touches. With null, no device is read.
 */
export function follow(
  camera: PerspectiveCamera | OrthographicCamera,
  player: Object3D,
  level: Object3D | readonly Object3D[],
  element: HTMLElement | null,
  options?: FollowOptions,
): Promise<Rig>;

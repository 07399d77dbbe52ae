import type { ProfileName, Settings } from './profiles.js';

export type { ProfileName, Settings };

/** Two numbers. */
export type Vec2 = ArrayLike<number>;
/** Three numbers: metres, right-handed, with Y up, as in three.js. */
export type Vec3 = ArrayLike<number>;
/** Sixteen numbers, column by column, with any scale. */
export type Matrix = ArrayLike<number>;

/** A built-in profile's name, or settings on top of a plain arm. */
export type Profile = ProfileName | Partial<Settings>;

/** What a collider does to a camera: blocks it, fades, does both, keeps the eye dry, or nothing. */
export type Role = 'solid' | 'fade' | 'both' | 'water' | 'none';

export type Shape =
  /** Two-sided triangles. With no indices, every three vertices are one. */
  | { positions: ArrayLike<number>; indices?: ArrayLike<number> | null }
  /** A box of this full size, about its origin. */
  | { box: Vec3 }
  /** A ball or, with a height that includes its caps, an upright capsule. */
  | { radius: number; height?: number }
  /** The shape of the collider with this id, whose memory it shares. */
  | { like: number };

/**
 * Starts an empty world. Each has a module's memory to itself.
 * @param wasm The address or the bytes of `qcam/qcam.wasm`, if it is not beside this file.
 */
export function createWorld(wasm?: URL | string | BufferSource): Promise<World>;

/** Colliders, and cameras that keep out of them. A bad argument throws, and changes nothing. */
export interface World {
  /** @param id A whole number of your choice, 0 or more. */
  add(id: number, shape: Shape, matrix?: Matrix, role?: Role): void;
  move(id: number, matrix: Matrix): void;
  setRole(id: number, role: Role): void;
  remove(id: number): void;
  /** The profile is `agile` if none is given. */
  camera(profile?: Profile): Camera;
  /** Frees the world and its cameras. */
  dispose(): void;
}

/** One frame of the game. */
export interface Input {
  feet: Vec3;
  /** The view's width over its height. */
  aspect: number;
  /** The player's id. The camera passes through a collider of that id. */
  target?: number;
  /** The player's; by default 1.8. */
  height?: number;
  /** Pixels moved, right and down. */
  mouse?: Vec2;
  /** The look stick's tilt, right and down. */
  stick?: Vec2;
  /** Notches up. */
  wheel?: number;
  /** The player's up, for walking on walls or a planet. */
  up?: Vec3;
  /** The player's own, for recentring. */
  velocity?: Vec3;
  /** The velocity of the platform that the player rides. */
  carried?: Vec3;
  /** The way that a vehicle points. */
  facing?: Vec3;
  /** The way that the player faces, for `recentre`. */
  front?: Vec3;
  /** The axis along which the player of a side-on game moves. */
  track?: Vec3;
  /** Jumping or falling, which the view then does not follow. */
  airborne?: boolean;
  /** Held. */
  aim?: boolean;
  /** Pressed on this frame. */
  swapShoulder?: boolean;
  /** Pressed on this frame. */
  lockOn?: boolean;
  /** Pressed on this frame, to swing behind the player. */
  recentre?: boolean;
  /** Shake and lag wait, and looking goes on. */
  paused?: boolean;
  /** The world's seconds in one of dt's. */
  timeScale?: number;
  /** What can be locked on to: at most 256. */
  enemies?: readonly { id: number; position: Vec3; radius: number }[];
  /** What the framing part keeps on screen: at most 256. */
  subjects?: readonly { position: Vec3; radius: number; weight?: number }[];
}

/** What to draw. A camera returns the same object from every update. */
export interface View {
  readonly position: [x: number, y: number, z: number];
  /** Of a camera that looks along its −Z. */
  readonly quaternion: [x: number, y: number, z: number, w: number];
  /** Vertical, in degrees. */
  readonly fov: number;
  /** Use it: the lens is clear of walls only with this near plane. */
  readonly near: number;
  /** The metres that an orthographic lens spans upright; 0 for perspective. */
  readonly height: number;
  /** The id of the enemy that is locked on to, or −1. */
  readonly locked: number;
  readonly underwater: boolean;
  /** What to draw see-through; an amount of 1 is invisible. The player's id is `target`, or else −1. */
  readonly fades: readonly { readonly id: number; readonly amount: number }[];
  /** Warnings, each starting with a code such as `target_in_collider`. */
  readonly issues: readonly string[];
}

/** What the walking stick means. A camera returns the same object every time. */
export interface Steering {
  /** Level; of length 1 at full tilt. */
  readonly move: [x: number, y: number, z: number];
  /** Degrees a second at which looking turns `move` to the left. */
  readonly turn: number;
  /** The player should face `focus`. */
  readonly strafe: boolean;
  /** `focus` is the locked enemy, and sideways goes round it. */
  readonly circle: boolean;
  readonly focus: [x: number, y: number, z: number];
}

export interface Camera {
  /** Changes the settings that are named. A part's key switches that part on. */
  set(settings: Partial<Settings>): void;
  get(): Settings;
  /** Runs dt seconds. Call it once a frame, after the player has moved. */
  update(input: Input, dt: number): View;
  /** Turns the walking stick, right and forward, into a direction. Call it before the player moves. */
  steer(stick: Vec2, input: Omit<Input, 'aspect'> & { aspect?: number }, dt: number): Steering;
  /** In degrees. A yaw of 0 looks along −Z, and 90 along −X; a pitch below 0 looks down. */
  look(yaw: number, pitch: number): void;
  /** A strength of 1 is a hard blow. */
  shake(at: Vec3, strength: number): void;
  /** Makes the next update start afresh, with no easing. */
  cut(): void;
  dispose(): void;
}

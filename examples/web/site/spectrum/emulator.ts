// Downloads the machine, and runs it at a Spectrum's speed.
import { signal } from '@preact/signals';
import { CanvasRenderer } from 'jsspeccy/runtime/render.js';
import { forgetPresses, keysOfNextFrame } from './held-keys';
import { FRAMES_IN_SECOND, Machine } from './machine';
import { playFrame } from './speaker';

const FRAME_MS = 1000 / FRAMES_IN_SECOND;

/** Time beyond this is dropped, so the game pauses in a hidden tab, and slows on a busy device. */
const LONGEST_CATCH_UP_MS = 100;

export type State =
  | { readonly kind: 'loading' | 'running' }
  | { readonly kind: 'not downloaded' | 'not started'; readonly detail: string };

export const state = signal<State>({ kind: 'loading' });

class DownloadError extends Error {}

async function download(name: string): Promise<ArrayBuffer> {
  try {
    // The name stays the same in a new version, so a cached copy must be checked.
    const response = await fetch(name, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Some servers send their front page for any file that is missing.
    if (response.headers.get('Content-Type')?.includes('html')) throw new Error('not found');
    return await response.arrayBuffer();
  } catch (error) {
    throw new DownloadError(`${name}: ${(error as Error).message}`);
  }
}

function run(machine: Machine, canvas: HTMLCanvasElement): void {
  const renderer = new CanvasRenderer(canvas);
  let emulatedMs = performance.now();
  function catchUp(nowMs: number): void {
    requestAnimationFrame(catchUp);
    if (emulatedMs > nowMs) return;
    emulatedMs = Math.max(emulatedMs, nowMs - LONGEST_CATCH_UP_MS);
    for (; emulatedMs <= nowMs; emulatedMs += FRAME_MS) {
      machine.runFrame(keysOfNextFrame());
      playFrame(machine.sound);
    }
    renderer.showFrame(machine.picture);
  }
  requestAnimationFrame(catchUp);
}

export async function startEmulator(canvas: HTMLCanvasElement): Promise<void> {
  state.value = { kind: 'loading' };
  try {
    const files = await Promise.all([download('jsspeccy-core.wasm'), download('kalah.z80')]);
    run(await Machine.start(...files), canvas);
    forgetPresses();
    state.value = { kind: 'running' };
  } catch (error) {
    const kind = error instanceof DownloadError ? 'not downloaded' : 'not started';
    state.value = { kind, detail: String(error) };
  }
}

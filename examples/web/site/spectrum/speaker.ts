// Plays the frames' sound end to end. A browser allows that only after a tap or a key.
import { signal } from '@preact/signals';
import { settings } from '../src/state/settings';
import { FRAMES_IN_SECOND, SAMPLES_IN_FRAME } from './machine';

const SAMPLE_RATE = SAMPLES_IN_FRAME * FRAMES_IN_SECOND;

/** The sound runs this far behind the picture, so that a late frame leaves no gap. */
const USUAL_DELAY_SECONDS = 0.08;
const LONGEST_DELAY_SECONDS = 0.25;

export const isSoundAllowed = signal(false);

let context: AudioContext | undefined;
let nextSample = 0;

function allowSound(): void {
  isSoundAllowed.value = true;
  context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  void context.resume();
}

/** It listens for good, since a phone suspends the sound again after a call. */
export function allowSoundAtFirstTouch(): void {
  for (const type of ['pointerup', 'touchend', 'keydown']) addEventListener(type, allowSound);
}

export function playFrame(samples: Float32Array<ArrayBuffer>): void {
  if (context?.state !== 'running' || !settings.value.sound) return;
  const delay = nextSample / SAMPLE_RATE - context.currentTime;
  if (delay > LONGEST_DELAY_SECONDS) return;
  // A start between two samples would click.
  if (delay <= 0)
    nextSample = Math.round((context.currentTime + USUAL_DELAY_SECONDS) * SAMPLE_RATE);

  const buffer = context.createBuffer(1, SAMPLES_IN_FRAME, SAMPLE_RATE);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(nextSample / SAMPLE_RATE);
  nextSample += SAMPLES_IN_FRAME;
}

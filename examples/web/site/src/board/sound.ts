// Short synthesised knocks and chimes.
import type { MoveEvent } from 'libkalah';
import { settings } from '../state/settings';

let audio: AudioContext | undefined;

function ring(context: AudioContext, hertz: number, seconds: number, delay = 0): void {
  const at = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.16, at);
  volume.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + seconds);
}

const CHIMES: Partial<Record<MoveEvent['kind'], number[]>> = {
  capture: [392, 523, 659],
  'extra-turn': [659, 880],
  'game-over': [523, 659, 784, 1047],
};

export function sound({ kind, pit }: MoveEvent): void {
  // Browsers allow no sound before the first tap or key.
  if (!settings.peek().sound || navigator.userActivation?.hasBeenActive === false) return;
  const context = (audio ??= new AudioContext());
  if (context.state !== 'running') void context.resume();
  if (kind === 'drop' || kind === 'sweep')
    ring(context, (pit ? 900 : 560) + Math.random() * 220, 0.05);
  CHIMES[kind]?.forEach((hertz, i) => ring(context, hertz, 0.28, i * 0.08));
}

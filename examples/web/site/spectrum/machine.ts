// A Spectrum in JSSpeccy's core. The ROMs stay zeroed, since the game calls nothing in them.
import { parseZ80File, type Snapshot } from 'jsspeccy/runtime/snapshot.js';

export const FRAMES_IN_SECOND = 50;

/** The core has room for at most 1,024. */
export const SAMPLES_IN_FRAME = 960;

/** The exports of JSSpeccy's generator/core.ts.in. Those in capitals are addresses in `memory`. */
interface Core {
  readonly memory: WebAssembly.Memory;
  readonly MACHINE_MEMORY: WebAssembly.Global<'i32'>;
  readonly FRAME_BUFFER: WebAssembly.Global<'i32'>;
  readonly AUDIO_BUFFER_LEFT: WebAssembly.Global<'i32'>;
  setMachineType(model: number): void;
  setRegisters(...pairs: number[]): void;
  setPC(address: number): void;
  setIFF1(isSet: number): void;
  setIFF2(isSet: number): void;
  setIM(mode: number): void;
  setTStates(time: number): void;
  setTapeTraps(areOn: boolean): void;
  setAudioSamplesPerFrame(samples: number): void;
  writePort(port: number, value: number): void;
  keyDown(row: number, bits: number): void;
  keyUp(row: number, bits: number): void;
  runFrame(): number;
}

const REGISTER_PAIRS = 'AF BC DE HL AF_ BC_ DE_ HL_ IX IY SP IR'.split(' ');
const BANK_BYTES = 0x4000;
const PICTURE_BYTES = 0x6600;
const BORDER_PORT = 0xfe;
const PAGING_PORT = 0x7ffd;

/** The keyboard's half-rows, each from bit 0. */
export const KEY_ROWS = [
  'Shift Z X C V',
  'A S D F G',
  'Q W E R T',
  '1 2 3 4 5',
  '0 9 8 7 6',
  'P O I U Y',
  'Enter L K J H',
  'Space Symbol M N B',
].map((row) => row.split(' '));

function restore(core: Core, snapshot: Snapshot): void {
  const { registers, ulaState } = snapshot;
  core.setMachineType(snapshot.model);
  const memory = new Uint8Array(core.memory.buffer, core.MACHINE_MEMORY.value);
  for (const [bank, bytes] of Object.entries(snapshot.memoryPages))
    memory.set(bytes, Number(bank) * BANK_BYTES);
  core.setRegisters(...REGISTER_PAIRS.map((pair) => registers[pair]));
  core.setPC(registers.PC);
  core.setIFF1(registers.iff1);
  core.setIFF2(registers.iff2);
  core.setIM(registers.im);
  core.writePort(BORDER_PORT, ulaState.borderColour);
  if (ulaState.pagingFlags !== undefined) core.writePort(PAGING_PORT, ulaState.pagingFlags);
  core.setTStates(snapshot.tstates);
}

export class Machine {
  /** Of the last frame, in the form that JSSpeccy's renderer takes. */
  readonly picture: Uint8Array;
  /** Of the last frame. It is one channel, since the core gives the same for both. */
  readonly sound: Float32Array<ArrayBuffer>;

  private constructor(private readonly core: Core) {
    const { buffer } = core.memory;
    this.picture = new Uint8Array(buffer, core.FRAME_BUFFER.value, PICTURE_BYTES);
    this.sound = new Float32Array(buffer, core.AUDIO_BUFFER_LEFT.value, SAMPLES_IN_FRAME);
  }

  static async start(coreFile: ArrayBuffer, snapshotFile: ArrayBuffer): Promise<Machine> {
    const { instance } = await WebAssembly.instantiate(coreFile);
    const core = instance.exports as unknown as Core;
    restore(core, parseZ80File(snapshotFile));
    core.setTapeTraps(false);
    core.setAudioSamplesPerFrame(SAMPLES_IN_FRAME);
    return new Machine(core);
  }

  runFrame(keysDown: readonly string[]): void {
    KEY_ROWS.forEach((keys, row) =>
      keys.forEach((key, bit) => {
        if (keysDown.includes(key)) this.core.keyDown(row, 1 << bit);
        else this.core.keyUp(row, 1 << bit);
      }),
    );
    this.core.runFrame();
  }
}

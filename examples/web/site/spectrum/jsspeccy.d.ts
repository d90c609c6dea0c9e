// What the page uses of JSSpeccy's JavaScript, which comes without types.

declare module 'jsspeccy/runtime/snapshot.js' {
  export interface Snapshot {
    readonly model: 48 | 128;
    readonly registers: Record<string, number>;
    readonly memoryPages: Record<string, Uint8Array>;
    readonly ulaState: { readonly borderColour: number; readonly pagingFlags?: number };
    readonly tstates: number;
  }
  export function parseZ80File(file: ArrayBuffer): Snapshot;
}

declare module 'jsspeccy/runtime/render.js' {
  export class CanvasRenderer {
    constructor(canvas: HTMLCanvasElement);
    showFrame(frame: Uint8Array): void;
  }
}

// What the tests run beside the browser.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { preview } from 'vite';

export const root = resolve(import.meta.dirname, '../../../..');
export const web = `${root}/examples/web`;
const kalah = `${root}/build-kalah/examples/cli/kalah`;
export const site = `${root}/build-wasm/site`;

export function run(program: string, args: string[], options = {}): string {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });
}

/** The path of each file under `folder`, from there. */
export function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(`${folder}/${name}`).isFile());
}

/** The program that `variable` names, or else the first of `names` on PATH. */
export function browserPath(variable: string, ...names: string[]): string | undefined {
  return process.env[variable] ?? findOnPath(...names);
}

function findOnPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(':')
    .flatMap((folder) => names.map((name) => `${folder}/${name}`))
    .find(existsSync);
}

export const spectrumToolchain = findOnPath('zcc') ? 'z88dk' : 'sdcc';

/** The lines of JSON that the native `kalah` program prints. */
export function native(...args: string[]) {
  return linesOf(run(kalah, [...args, '--json']));
}

export function nativeReview(record: string) {
  return linesOf(run(kalah, ['review', '-', '--json'], { input: record }));
}

function linesOf(output: string) {
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Plain files on loopback, under a path as on a shared host. */
export async function serve(folder: string) {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    base: '/some/path/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { address: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

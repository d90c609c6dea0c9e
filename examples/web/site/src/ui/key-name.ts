/** On a layout without Latin letters, such as the Russian, a key is named by its physical position. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (/^[ -~]+$/.test(key)) return key.length === 1 ? key.toUpperCase() : key;
  return code.replace(/^Key/, '');
}

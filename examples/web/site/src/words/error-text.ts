// Errors in words. The library gives each of its faults as msgids with their values.
import { KalahError } from 'libkalah';
import { _, translate } from './language';

/** Input that the site itself refuses. `text` is a function, so that it follows a change of language. */
export class InputError extends Error {
  constructor(readonly text: () => string) {
    super(text());
  }
}

export function describeError(error: unknown): string {
  if (error instanceof InputError) return error.text();
  if (!(error instanceof KalahError)) return _('an unexpected error');
  return error.clauses.map(({ msgid, values }) => translate(msgid, values)).join('');
}

/** For a text of several lines: it also names the line at fault. */
export function describeRecordError(error: unknown): string {
  return error instanceof KalahError && error.line
    ? _('line %d: %s', error.line, describeError(error))
    : describeError(error);
}

/** The browser's own message, for an error that describeError() cannot explain. */
export function technicalDetail(error: unknown): string | undefined {
  return error instanceof InputError || error instanceof KalahError ? undefined : String(error);
}

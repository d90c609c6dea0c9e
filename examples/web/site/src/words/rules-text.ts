// All that the site says about each rule set. A new rule set needs a row in one of the two tables.
import type { Base, Ending, Position, Rules } from 'libkalah';
import { _, capitalised, N_ } from './language';

/** A position and the pit to sow, which the page of rules shows before and after the move. */
export type ExampleMove = readonly [position: string, pit: number];

/** `title` and `rule` are msgids. */
interface RuleText {
  readonly title: string;
  readonly rule: string;
  readonly example: ExampleMove;
}

const EMPTIES_ROW: ExampleMove = ['0,0,0,2,10/0,2,3,1,6/s', 4];

interface BaseText extends RuleText {
  /** The title of its example, if that is not `title`. */
  readonly exampleTitle?: string;
  /** The library's search often finds no fair start on a large board. */
  readonly hasFewFairStarts?: boolean;
}

interface EndingText extends RuleText {
  /** An example that comes before the one of the game's end. */
  readonly firstExample?: RuleText;
}

export const BASES: Record<Base, BaseText> = {
  standard: {
    title: N_('standard'),
    exampleTitle: N_('Capture'),
    rule: N_('Last stone in an empty pit of yours, with stones opposite: you capture it and them.'),
    example: ['2,3,0,1,2/2,5,1,3,1/s', 1],
  },
  'empty-capture': {
    title: N_('empty capture'),
    rule: N_('Last stone in an empty pit of yours: you capture it, and any stones opposite.'),
    example: ['2,3,0,1,2/2,0,4,3,1/s', 1],
  },
  'no-capture': {
    title: N_('no capture'),
    rule: N_('Under these rules nothing is ever captured.'),
    example: ['2,3,0,1,2/2,5,1,3,1/s', 1],
  },
  avalanche: {
    title: N_('avalanche'),
    rule: N_(
      'Last stone in an occupied pit, on either side: lift that pit and sow on. Nothing is ever captured.',
    ),
    example: ['1,3,1,2,0/0,2,1,3,1/s', 1],
    hasFewFairStarts: true,
  },
};

export const ENDINGS: Record<Ending, EndingText> = {
  '': {
    title: N_('usual'),
    rule: N_(
      "Once either row is empty, the stones left go to their row's owner, and the fuller kalah wins.",
    ),
    example: EMPTIES_ROW,
  },
  '+stuck': {
    title: N_('until stuck'),
    rule: N_(
      "Once the side to move has no stones, those left go to their row's owner, and the fuller kalah wins.",
    ),
    example: ['0,0,0,1,11/2,0,3,1,6/s', 4],
    firstExample: {
      title: N_('An empty row'),
      rule: N_(
        'An empty row does not end the game while the other side has the move: it may sow stones back.',
      ),
      example: EMPTIES_ROW,
    },
  },
  '+finisher': {
    title: N_('finisher takes rest'),
    rule: N_(
      'Once either row is empty, its owner takes the stones left in the other, and the fuller kalah wins.',
    ),
    example: EMPTIES_ROW,
  },
  '+uncounted': {
    title: N_('rest uncounted'),
    rule: N_(
      'Once either row is empty, the fuller kalah wins. Stones left in the pits count for nobody.',
    ),
    example: EMPTIES_ROW,
  },
};

export function partsOf(rules: Rules): [Base, Ending] {
  const [base] = rules.split('+');
  return [base as Base, rules.slice(base.length) as Ending];
}

function titleOf({ title }: RuleText): string {
  return capitalised(_(title));
}

/** The rows of BASES or ENDINGS, as the options of a control. */
export function ruleOptions<Name extends string>(table: Record<Name, RuleText>): [Name, string][] {
  return (Object.keys(table) as Name[]).map((name) => [name, titleOf(table[name])]);
}

function ruleSetName(rules: Rules): string {
  const [base, ending] = partsOf(rules);
  const title = _(BASES[base].title);
  return capitalised(
    ending ? _('%s rules, %s', title, _(ENDINGS[ending].title)) : _('%s rules', title),
  );
}

/** Of a game that begins at `start`. */
export function rulesName({ rules, pie }: Position): string {
  const name = ruleSetName(rules);
  if (pie === 'turn') return _('%s, with the pie rule after a turn', name);
  return pie ? _('%s, with the pie rule after a move', name) : name;
}

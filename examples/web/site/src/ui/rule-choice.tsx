import type { Rules } from 'libkalah';
import type { JSX } from 'preact';
import { tr } from '../words/language';
import { baseNames, endingNames, partsOf } from '../words/names';
import { captureRule, endingRule } from '../words/rulebook';
import { Choice, optionsOf } from './controls';

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
  readonly Control?: typeof Choice;
}

export function RuleChoice({ rules, onChange, Control = Choice }: Props): JSX.Element {
  const [base, ending] = partsOf(rules);
  return (
    <>
      <Control
        label={tr('Rules', 'Правила')}
        value={base}
        options={optionsOf(baseNames())}
        note={captureRule(base)}
        onChange={(chosen) => onChange(`${chosen}${ending}`)}
      />
      <Control
        label={tr('Ending', 'Концовка')}
        value={ending}
        options={optionsOf(endingNames())}
        note={endingRule(ending)}
        onChange={(chosen) => onChange(`${base}${chosen}`)}
      />
    </>
  );
}

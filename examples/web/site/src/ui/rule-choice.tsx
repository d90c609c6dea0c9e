import type { Rules } from 'libkalah';
import type { JSX } from 'preact';
import { _ } from '../words/language';
import { BASES, ENDINGS, partsOf, ruleOptions } from '../words/rules-text';
import { Choice } from './controls';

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
        label={_('Rules')}
        value={base}
        options={ruleOptions(BASES)}
        note={_(BASES[base].rule)}
        onChange={(chosen) => onChange(`${chosen}${ending}`)}
      />
      <Control
        label={_('Ending')}
        value={ending}
        options={ruleOptions(ENDINGS)}
        note={_(ENDINGS[ending].rule)}
        onChange={(chosen) => onChange(`${base}${chosen}`)}
      />
    </>
  );
}

// Prints the site's messages as a gettext template. Run it from the top of the repository.
import { GettextExtractor, JsExtractors } from 'gettext-extractor';
import { po } from 'gettext-parser';
import { stdout } from 'node:process';

const comments = { otherLineLeading: true, regex: /^(TRANSLATORS:.*)/ };
const extractor = new GettextExtractor();
extractor
  .createJsParser([
    JsExtractors.callExpression(['_', 'N_'], { arguments: { text: 0 }, comments }),
    JsExtractors.callExpression('ngettext', { arguments: { text: 0, textPlural: 1 }, comments }),
    JsExtractors.callExpression(['pgettext', 'NC_'], {
      arguments: { context: 0, text: 1 },
      comments,
    }),
  ])
  .parseFilesGlob('examples/web/site/**/*.{ts,tsx}');

// With this flag, msgfmt checks that a translation keeps the placeholders.
const template = po.parse(extractor.getPotString());
for (const message of Object.values(template.translations).flatMap(Object.values))
  if (message.msgid.includes('%')) message.comments.flag = 'c-format';
stdout.write(po.compile(template));

/* The rules in force, and tips that fit them: paragraphs, counted from 0, and null past the last.
 */
#ifndef CLI_RULEBOOK_H
#define CLI_RULEBOOK_H

#include "common/text.h"

const char *rule_paragraph(kalah_rules rules, int index);
const char *tip_paragraph(kalah_rules rules, int index);

#endif

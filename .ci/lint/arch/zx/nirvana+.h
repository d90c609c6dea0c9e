/* For clang-tidy alone, which cannot parse z88dk's headers: the names that the game uses. */
#include <stdint.h>

extern uint8_t NIRVANAP_ISR_HOOK[];

void NIRVANAP_start(void);
void NIRVANAP_fillC(unsigned colour, unsigned line, unsigned column);
void NIRVANAP_paintC(void *colours, unsigned line, unsigned column);
void NIRVANAP_readC(void *colours, unsigned line, unsigned column);

; One of a 128K's extra banks of memory. While it is paged in, it hides all from 0xC000 up, the stack
; and the interrupt's table included. So interrupts must be off, and this code must lie lower.

	.module bank
	.globl _bank_fill
	.globl bank_read

BANK_ADDRESS = 0xC000
BANK_BYTES = 1280 ; as in meson.build
PAGING_PORT = 0x7FFD
PAGE_OUT = 0x10 ; bank 0, and the 48K's ROM
PAGE_IN = 0x16 ; bank 6: an odd one would put snow on a 128K's screen

	.area _CODE

; Without banks, or with paging locked, the byte written to the bank lands on the game's own.
_bank_fill:
	push hl
	ld hl, #BANK_ADDRESS
	ld bc, #PAGING_PORT
	ld de, #PAGE_IN * 256 + PAGE_OUT
	ld a, (hl)
	cpl
	out (c), d
	ld (hl), a
	out (c), e
	cpl
	cp (hl)
	ld (hl), a
	pop hl
	jr nz, no_bank
	out (c), d
	ld de, #BANK_ADDRESS
	ld bc, #BANK_BYTES
	ldir
	ld bc, #PAGING_PORT
	ld a, #PAGE_OUT
	out (c), a
	ld hl, #1
	ret
no_bank:
	ld hl, #0
	ret

; Reads A from the assets at HL, or from the bank if HL is that high. Keeps the other registers.
bank_read:
	ld a, h
	cp #BANK_ADDRESS / 256
	ld a, (hl)
	ret c
	push bc
	push de
	ld bc, #PAGING_PORT
	ld de, #PAGE_IN * 256 + PAGE_OUT
	out (c), d
	ld a, (hl)
	out (c), e
	pop de
	pop bc
	ret

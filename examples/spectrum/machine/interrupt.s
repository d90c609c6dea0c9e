; The frame interrupt, in mode 2. The vector table and its jump stand where NIRVANA+ has its own,
; so that the game can hand the interrupt to the engine and take it back.
;
; A 16-bit word that the interrupt shares is read and written only here, by one instruction. A
; compiler may use two, and be interrupted between them.

	.module interrupt
	.globl _interrupts_start
	.globl _interrupts_go_to
	.globl _interrupt_handler
	.globl _interrupts_off
	.globl _interrupts_on
	.globl _wait_frame
	.globl _clock_now
	.globl _clock_frames
	.globl _every_frame

	.area _DATA

_clock_frames:
	.ds 2

	.area _CODE

_interrupts_start:
	di
	ld a, #0xC3 ; JP
	ld (0xFDFD), a
	ld hl, #_interrupt_handler
	ld (0xFDFE), hl
	ld hl, #0xFE00
	ld de, #0xFE01
	ld bc, #256
	ld (hl), #0xFD
	ld a, h
	ldir
	ld i, a
	im 2
_interrupts_on:
	ei
	ret

_interrupts_off:
	di
	ret

_interrupts_go_to:
	ld (0xFDFE), hl
	ret

_wait_frame:
	halt
	ret

_clock_now:
	ld hl, (_clock_frames)
	ret

_interrupt_handler:
	push af
	push bc
	push de
	push hl
	ex af, af'
	exx
	push af
	push bc
	push de
	push hl
	push ix
	push iy
	call _every_frame
	pop iy
	pop ix
	pop hl
	pop de
	pop bc
	pop af
	exx
	ex af, af'
	pop hl
	pop de
	pop bc
	pop af
	ei
	ret

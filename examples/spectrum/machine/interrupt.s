; The frame interrupt, in mode 2. The vector table and its jump stand where NIRVANA+ has its own,
; so that the game can hand the interrupt to the engine and take it back.

	.module interrupt
	.globl _interrupts_start
	.globl _interrupts_off
	.globl _interrupts_on
	.globl _wait_frame
	.globl _loops_in_frame
	.globl _every_frame

	.area _CODE

_interrupts_start:
	ld hl, #handler
install:
	di
	ld (0xFDFE), hl
	ld a, #0xC3 ; JP
	ld (0xFDFD), a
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
return:
	ret

_interrupts_off:
	di
	ret

_wait_frame:
	halt
	ret

handler:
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

_loops_in_frame:
	push hl
	ld hl, #return
	call install
	halt
	ld hl, #frame_over
	ld (0xFDFE), hl
	pop de
	ld hl, #0
	ei
count:
	ld a, (de)
	inc hl
	jr count
frame_over:
	pop de ; where the loop was interrupted
	ret

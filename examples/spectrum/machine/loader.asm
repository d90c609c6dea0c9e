; The loader of the packed tape, in z88dk's own syntax. It lies in the BASIC program, with the packed
; loading screen after it. It shows that, loads one block with no header, and unpacks from it the
; NIRVANA+ that suits the machine, and then the game:
;
;     | engine for Sinclair's timing | engine for the Pentagon's | game |
;
; toolchain/pack-tape defines SINCLAIR_AT, PENTAGON_AT, GAME_AT, ENGINE, IMAGE and ENTRY.

	defc ROM_LOAD_BYTES = 0x0556
	defc TAPE_LOADING_ERROR = 0x1A
	defc UNPACKER = 65378 ; above the engine, where no unpacking reaches
	defc ENGINE_FITS = 65535 ; for display.c
	defc ENGINE_DELAY = 56535 ; 2 for a 48K, 0 for the rest of Sinclair's and Amstrad's

; Counts of loops_in_frame around frames of 69,888 T-states (48K), 70,908 (128K to +3) and 71,680
; (Pentagon).
	defc LOOPS_LEAST = 2770
	defc LOOPS_128K = 2811
	defc LOOPS_PENTAGON = 2847
	defc LOOPS_TOO_MANY = 2880
	defc LOOPS_LOST_TO_ULA = 50

	org 32768

; USR leaves its address in BC. Interfaces move BASIC's program, so it may be any.
start:
	ld h, b
	ld l, c
	ld de, start
	ld bc, unpacker_copy - start
	ldir
	ld de, UNPACKER
	ld c, unpacker_end - unpack
	ldir
	jp moved
moved:
	ld de, 0x4000
	call unpack
	ld ix, SINCLAIR_AT
	ld de, ENGINE - SINCLAIR_AT
	ld a, 0xFF
	scf
	call ROM_LOAD_BYTES
	jr c, loaded
	rst 8
	defb TAPE_LOADING_ERROR

loaded:
	di
	ld sp, ENGINE_FITS
	call choose_engine
	sbc a, a
	ld (ENGINE_FITS), a
	ld hl, 0x5800 ; the image begins in the screen, so blacken that
	ld de, 0x5801
	ld bc, 767
	ld (hl), l
	ldir
	ld hl, ENTRY
	push hl
	ld hl, GAME_AT
	ld de, IMAGE
	jp unpack

; The engine tells a 48K by a byte of the ROM, which misleads it under any but Sinclair's. So time
; the frame instead, and whether the ULA holds up reads of the screen. Sets the carry if one fits.
choose_engine:
	ld de, start
	call loops_in_frame
	push hl
	ld de, 0x4000
	call loops_in_frame
	ld de, LOOPS_LOST_TO_ULA
	add hl, de
	pop de
	sbc hl, de
	sbc a, a
	ld c, a ; not 0 if the ULA delays them
	ld hl, -LOOPS_LEAST
	add hl, de
	ld a, h
	or a
	ret nz
	or c
	ld a, l
	jr z, uncontended

	cp LOOPS_PENTAGON - LOOPS_LEAST
	ret nc
	cp LOOPS_128K - LOOPS_LEAST
	sbc a, a
	and 2
	push af
	ld hl, SINCLAIR_AT
	call unpack_engine
	pop af
	ld (ENGINE_DELAY), a
	scf
	ret

uncontended:
	sub LOOPS_PENTAGON - LOOPS_LEAST
	cp LOOPS_TOO_MANY - LOOPS_PENTAGON
	ret nc
	ld hl, PENTAGON_AT
unpack_engine:
	ld de, ENGINE
	call unpack
	scf
	ret

; Counts in HL how often a loop of 25 T-states reads (DE) in one frame. Both handlers return with
; interrupts off, so HALT must be the very next instruction after EI: none is taken between them.
loops_in_frame:
	ld hl, 0xFE00
	ld a, h
	ld i, a
	im 2
fill_vectors:
	ld (hl), 0xFD
	inc l
	jr nz, fill_vectors
	inc h
	ld (hl), 0xFD
	ld a, 0xC3 ; JP
	ld (0xFDFD), a
	ld hl, return
	ld (0xFDFE), hl
	ei
	halt
	ld hl, frame_over
	ld (0xFDFE), hl
	ld hl, 0
	ei
count:
	ld a, (de)
	inc hl
	jr count
frame_over:
	pop de ; where the loop was interrupted
return:
	ret

; z88dk's ZX0 decompressor, from HL to DE.
unpacker_copy:
	phase UNPACKER
unpack:
	include "dzx0_standard.asm"
unpacker_end:
	dephase

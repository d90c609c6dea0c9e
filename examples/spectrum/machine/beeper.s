; Two pulse waves on the one-bit speaker, which takes each in turn 31,250 times a second. The loop
; must lie in uncontended memory. Its OUTs are exactly 56 T-states apart: the ULA delays port 0xFE
; to a multiple of 8 T-states, which would change the pitch of a loop of any other length.

	.module beeper
	.globl _beeper_play
	.globl _beeper_pitch
	.globl _beeper_width
	.globl _beeper_blocks
	.globl _keys_read
	.globl _keys_down
	.globl kempston_mask

	.area _DATA

_beeper_pitch:
	.ds 4
_beeper_width:
	.ds 2
_beeper_blocks:
	.ds 1
samples:
	.ds 1

	.area _CODE

; In each register set, HL is a voice's phase, DE its pitch and C its width.
_beeper_play:
	ld a, l
	ld (samples), a
	ld hl, #0
	ld de, (_beeper_pitch + 2)
	ld bc, (_beeper_width + 1)
	ld b, #16 ; the speaker's bit
	exx
	ld hl, #0
	ld de, (_beeper_pitch)
	ld bc, (_beeper_width)
next_block:
	ld a, (samples)
	ld b, a
next_sample:
	exx
	add hl, de
	ld a, h
	cp c
	sbc a, a
	and b
	out (0xFE), a
	exx
	ld a, #0 ; this and the NOP are only a delay
	nop
	add hl, de
	ld a, h
	cp c
	sbc a, a
	and #16
	out (0xFE), a
	dec b
	jp nz, next_sample

	ld a, (_beeper_blocks)
	dec a
	ld (_beeper_blocks), a
	jr z, silence

	; Reading every key would roughen the tone, so first ask whether any is or was down.
	ld a, (kempston_mask)
	ld b, a
	in a, (0x1F)
	and b
	ld b, a
	xor a
	in a, (0xFE)
	cpl
	or b
	and #31
	ld b, a
	ld a, (_keys_down)
	or b
	jr z, next_block
	ld a, (_keys_down)
	ld b, a
	push hl
	push bc
	call _keys_read
	pop bc
	pop hl
	cp b
	jr z, next_block
silence:
	xor a
	out (0xFE), a
	ret

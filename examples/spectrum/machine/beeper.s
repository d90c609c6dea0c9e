; Two pulse waves on the one-bit speaker, which takes each in turn 31,250 times a second. The loop
; must lie in uncontended memory. Its OUTs are exactly 56 T-states apart: the ULA delays port 0xFE
; to a multiple of 8 T-states, which would change the pitch of a loop of any other length.

	.module beeper
	.globl _beeper_take
	.globl _beeper_burst
	.globl _beeper_play
	.globl _beeper_pitches
	.globl _beeper_width
	.globl _beeper_blocks
	.globl _keys_read
	.globl _keys_down
	.globl _kempston_mask
	.globl _equalizer_add_tone

BURST_SAMPLES = 117

	.area _DATA

; These three hold a value for each of the two voices.
phase:
	.ds 4
pitch:
	.ds 4
_beeper_width:
	.ds 2
_beeper_blocks:
	.ds 1
samples:
	.ds 1

	.area _CODE

; In 256ths of a wave. A narrower pulse sounds softer.
width_of_volume:
	.db 0, 4, 5, 6, 8, 10, 13, 17, 22, 29, 38, 49, 63, 81, 103, 128

_beeper_take:
	inc hl
	inc hl
	inc hl
	ld a, (hl) ; the note
	inc hl
	ld b, (hl) ; the sound
	inc hl
	add a, (hl) ; the bend
	ld c, a
	ld hl, (pitch)
	ld (pitch + 2), hl
	ld e, a
	ld d, #0
	ld hl, (_beeper_pitches)
	add hl, de
	add hl, de
	ld a, (hl)
	inc hl
	ld h, (hl)
	ld l, a
	ld (pitch), hl
	ld a, b
	and #15
	ld e, a
	ld hl, #width_of_volume
	add hl, de
	ld l, (hl)
	ld a, (_beeper_width)
	ld h, a
	ld (_beeper_width), hl
	ld h, e
	ld l, c
	jp _equalizer_add_tone

; Adds to the phase in BC what the pitch in DE gains in a 48K's frame, which is 624 samples long.
phase_after_frame:
	ld h, d
	ld l, e
	add hl, hl
	add hl, hl
	add hl, hl
	add hl, de ; times 9
	add hl, hl
	add hl, de
	add hl, hl
	add hl, de ; times 39
	add hl, hl
	add hl, hl
	add hl, hl
	add hl, hl
	add hl, bc
	ret

; Each burst takes up its waves where they would be if they had never stopped, which keeps the note
; in tune. With its RET it lasts exactly 13,899 T-states, as display.c needs.
_beeper_burst:
	ld bc, (phase)
	ld de, (pitch)
	call phase_after_frame
	ld (phase), hl
	ld bc, (phase + 2)
	ld de, (pitch + 2)
	call phase_after_frame
	ld (phase + 2), hl
	ld a, #1
	ld (_beeper_blocks), a
	ld l, #BURST_SAMPLES
	ex (sp), hl ; these four are only a delay
	ex (sp), hl
	ex (sp), hl
	ex (sp), hl

; In each register set, HL is a voice's phase, DE its pitch and C its width.
_beeper_play:
	ld a, l
	ld (samples), a
	ld hl, (phase + 2)
	ld de, (pitch + 2)
	ld bc, (_beeper_width + 1)
	ld b, #16 ; the speaker's bit
	exx
	ld hl, (phase)
	ld de, (pitch)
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
	ld a, (_kempston_mask)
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
	push de
	push bc
	call _keys_read
	pop bc
	pop de
	pop hl
	cp b
	jr z, next_block
silence:
	xor a
	out (0xFE), a
	ret

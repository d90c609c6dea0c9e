; The equalizer: 32 bars in the last three rows of the screen, two semitones to a bar. It runs in
; the interrupt, in what little time the multicolour leaves.

	.module equalizer
	.globl _equalizer_start
	.globl _equalizer_hear
	.globl _equalizer_draw

; A segment's pixels. The lowest is always lit.
LIT = 0x7E
UNLIT = 0x10

	.area _DATA

; In segments, 1 to 12.
targets:
	.ds 32
heights:
	.ds 32

	.area _CODE

_equalizer_start:
	ld h, #0x50
	ld a, #UNLIT
clear_line:
	ld l, #0xA0
	ld b, #96
	call fill
	xor #UNLIT
	inc h
	bit 3, h
	jr z, clear_line
	ld hl, #0x5AA0
	ld a, #0x42 ; red
	call fill_row
	ld a, #0x46 ; yellow
	call fill_row
	ld a, #0x44 ; green
fill_row:
	ld b, #32
fill:
	ld (hl), a
	inc l
	djnz fill
	ret

; The bars that a square wave lifts: how far right of the last, and how much lower than the tone's
; own. Its third and fifth harmonics lie 19 and 28 semitones above it.
shape:
	.db -1, 5
	.db 1, 0
	.db 1, 5
	.db 8, 3
	.db 5, 6

; The chip's volumes are logarithmic already, so a step of volume is a segment.
_equalizer_hear:
	ld a, h
	or a
	ret z
	sub #2
	jr z, lowest
	jr nc, not_too_low
lowest:
	ld a, #1
not_too_low:
	cp #13
	jr c, not_too_high
	ld a, #12
not_too_high:
	ld d, a ; the tone's height
	ld e, l
	dec e
	srl e ; its bar
	ld hl, #shape
	ld b, #5
next_peak:
	ld a, e
	add a, (hl)
	ld e, a
	inc hl
	cp #32
	jr nc, peak_done
	ld a, d
	sub (hl)
	jr c, peak_done
	push hl
	push de
	ld hl, #targets
	ld d, #0
	add hl, de
	cp (hl)
	jr c, already_higher
	ld (hl), a
already_higher:
	pop de
	pop hl
peak_done:
	inc hl
	djnz next_peak
	ret

; HL walks the targets and DE the heights, from the right; B is the column + 1, and C the fall.
_equalizer_draw:
	ld c, l
	ld a, h
	add a, #16
	ld b, a
	ld e, a
	ld d, #0
	ld hl, #heights - 1
	add hl, de
	ex de, hl
	push de
	ld de, #targets - 1
	add hl, de
	pop de
next_bar:
	ld a, (de)
	cp (hl)
	call nz, move_bar
	ld (hl), #1
	dec hl
	dec de
	dec b
	ld a, b
	and #15
	jr nz, next_bar
	ret

move_bar:
	push hl
	push bc
	ld h, (hl)
	jr nc, lower_bar
	ld l, a
	ld a, h
	ld (de), a
	ld c, #LIT
	jr set_segments
lower_bar:
	ld l, a
	sub c
	jr c, lower_to_target
	cp h
	jr nc, lowered
lower_to_target:
	ld a, h
lowered:
	ld (de), a
	ld h, l
	ld l, a
	ld c, #UNLIT

; Writes C to segments L up to H - 1. Segment S is on line 190 - 2 S.
set_segments:
	ld a, h
	sub l
	push af
	ld a, l
	cpl
	add a, a
	ld l, a
	and #6
	or #0x50
	ld h, a
	ld a, l
	rlca
	rlca
	and #0xE0
	add a, b
	dec a
	ld l, a
	pop af
	ld b, a
next_segment:
	ld (hl), c
	dec h
	dec h
	bit 4, h
	jr nz, same_cell
	ld h, #0x56
	ld a, l
	sub #32
	ld l, a
same_cell:
	djnz next_segment
	pop bc
	pop hl
	ret

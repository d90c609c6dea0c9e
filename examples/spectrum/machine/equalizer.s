; The equalizer: 32 bars in the last three rows of the screen, two semitones to a bar. It runs in
; the interrupt, in what little time the multicolour leaves.

	.module equalizer
	.globl _equalizer_start
	.globl _equalizer_add_tone
	.globl _equalizer_draw

; A segment's pixels. The lowest is always lit.
LIT = 0x7E
UNLIT = 0x10

	.area _DATA

; In segments, 1 to 12.
heights:
	.ds 32

; A tone's peaks may lie beyond either end.
	.ds 1
targets:
	.ds 32 + 14

first_column:
	.ds 1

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

; The chip's volumes are logarithmic already, so a step of volume is a segment. A square wave lifts
; its own bar, those beside it, and those of its third and fifth harmonics, 19 and 28 semitones up.
_equalizer_add_tone:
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
	ld e, l
	dec e
	srl e
	ld d, #0
	ld hl, #targets
	add hl, de
	call raise
	sub #3
	ret c
	ld e, #9
	add hl, de
	call raise
	sub #2
	ret c
	ld de, #-10
	add hl, de
	call raise
	inc hl
	inc hl
	call raise
	dec a
	ret m
	ld de, #13
	add hl, de
raise:
	cp (hl)
	ret c
	ld (hl), a
	ret

; HL walks the targets and DE the heights, from the right; B counts the bars, and C is the fall.
_equalizer_draw:
	ld c, l
	ld a, h
	ld (first_column), a
	ld e, a
	ld d, #0
	ld hl, #heights + 15
	add hl, de
	push hl
	ld hl, #targets + 15
	add hl, de
	pop de
	ld b, #16
next_bar:
	ld a, (de)
	cp (hl)
	call nz, move_bar
	ld (hl), #1
	dec hl
	dec de
	djnz next_bar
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
	ld l, a
	ld a, (first_column)
	add a, l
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

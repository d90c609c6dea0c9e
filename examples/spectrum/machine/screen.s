; Pixels, ordinary colours and the text strip.

	.module screen
	.globl _pen_column
	.globl _pen_line
	.globl _screen_clear
	.globl _screen_put
	.globl _screen_paint
	.globl _screen_swap_paper
	.globl _strip
	.globl _strip_x
	.globl _strip_bold
	.globl _strip_clear
	.globl _strip_add

	.area _DATA

_pen_column:
	.ds 1
_pen_line:
	.ds 1
_strip:
	.ds 264
_strip_x:
	.ds 1
_strip_bold:
	.ds 1

	.area _CODE

; Fills BC + 1 bytes from HL with A.
fill:
	ld (hl), a
	ld d, h
	ld e, l
	inc de
	ldir
	ret

; The colours go black first, which hides the slower clearing of the pixels.
_screen_clear:
	xor a
	out (0xFE), a ; the border
	call fill_colours
	ld hl, #0x4000
	ld bc, #0x0FFF
	call fill
clear_last_third:
	inc h
	xor a
	ld l, a
	ld c, #159 ; five of its eight rows
	call fill
	ld a, h
	cp #0x57
	jr nz, clear_last_third
	ld a, #0x47
fill_colours:
	ld hl, #0x5800
	ld bc, #671
	jr fill

; Line L of column C is at the address 010 L7 L6 L2 L1 L0, L5 L4 L3 C4 C3 C2 C1 C0.
_screen_put:
	ld bc, (_pen_column)
	ld a, b
	or a
	rra
	scf
	rra
	or a
	rra
	xor b
	and #0xF8
	xor b
	ld d, a
	ld a, b
	rlca
	rlca
	and #0xE0
	or c
	ld e, a
	ld b, #4
next_two_lines:
	ld a, (hl)
	ld (de), a
	inc hl
	inc d
	ld a, (hl)
	ld (de), a
	inc hl
	inc d
	ld a, d
	and #7
	jr nz, same_cell
	ld a, e
	add a, #32
	ld e, a
	jr c, same_cell
	ld a, d
	sub #8
	ld d, a
same_cell:
	djnz next_two_lines
	ret

; Points HL at the colours of the cell under the pen, and leaves the pen in BC.
find_colours:
	ld bc, (_pen_column)
	ld a, b
	and #0xF8
	ld l, a
	ld h, #0x16
	add hl, hl
	add hl, hl
	ld a, l
	or c
	ld l, a
	ret

_screen_swap_paper:
	call find_colours
	ld a, (hl)
	and #0x30
	ret nz
	ld a, (hl)
	xor #0x08
	ld (hl), a
	ret

_screen_paint:
	ld e, l
	call find_colours
	ld (hl), e
	ld a, b
	and #7
	ret z
	ld bc, #32
	add hl, bc
	ld (hl), e
	ret

_strip_clear:
	ld h, #0
	add hl, hl
	add hl, hl
	add hl, hl
	ld b, h
	ld c, l
	ld hl, #_strip
	xor a
	jp fill

_strip_add:
	push ix
	ld a, (_strip_x)
	ld c, a
	and #0xF8
	ld e, a
	ld d, #0
	ld ix, #_strip
	add ix, de
	ld a, (_strip_bold)
	add a, (hl)
	add a, c
	ld (_strip_x), a
	ld a, c
	and #7
	ld c, a
	ld d, #8
next_row:
	inc hl
	ld a, (_strip_bold)
	neg
	and (hl)
	rrca
	or (hl)
	jr z, row_done
	ld e, #0
	ld b, c
	inc b
	jr shift_test
shift:
	srl a
	rr e
shift_test:
	djnz shift
	ld b, 0 (ix)
	or b
	ld 0 (ix), a
	ld 8 (ix), e
row_done:
	inc ix
	dec d
	jr nz, next_row
	pop ix
	ret

; Blocks of 8x8 pixels and their colours: drawn at once, or held back for the interrupt to draw
; together while the beam is off the board.

	.module screen
	.globl _draw_box
	.globl _screen_multicolour_lines
	.globl _screen_clear
	.globl _screen_cell
	.globl _screen_rule
	.globl _screen_ink
	.globl _screen_light
	.globl _screen_hold
	.globl _screen_show
	.globl _screen_flush
	.globl screen_cell_at
	.globl screen_blocks
	.globl queue_end
	.globl strip_used

; Two of NIRVANA+'s fixed entry points, and the bytes of its code for two lines of the screen.
NIRVANA_PAINT = 56418
NIRVANA_READ = 65342
NIRVANA_STRIDE = 82

; The queue lies above the engine, in the last page of memory. It takes 20 blocks of 6 bytes.
QUEUE_START = 0x62
QUEUE_FULL = 0xDA

	.area _DATA

_draw_box:
	.ds 6
_screen_multicolour_lines:
	.ds 1
queue_end: ; 0 unless blocks are being held
	.ds 1
queue_due:
	.ds 1
spare_colours:
	.ds 4
unlit: ; the colours under the last light
	.ds 48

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
	ld hl, #0x5800
	ld bc, #671
	call fill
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
	ret

; Points DE at column C of line B: at 010 B7 B6 B2 B1 B0, B5 B4 B3 C4 C3 C2 C1 C0.
find_pixels:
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
	ret

_screen_rule:
	ld bc, (_draw_box)
	call find_pixels
	ld a, (_draw_box + 2)
	ld b, a
	ex de, hl
next_of_rule:
	ld (hl), e
	inc l
	djnz next_of_rule
	ret

_screen_cell:
	ld bc, (_draw_box)
screen_cell_at:
	ex de, hl
	ld hl, #8
	add hl, de
	ex de, hl
	jr block

_screen_ink:
	ex de, hl
	ld hl, #0

; Fills the width of `draw_box` with the pixels from HL on, if it is not 0, in the colours at DE.
screen_blocks:
	ld bc, (_draw_box)
	ld a, (_draw_box + 2)
next_block:
	push af
	push bc
	push de
	push hl
	call block
	pop hl
	inc h
	dec h
	jr z, block_done
	ld de, #8
	add hl, de
block_done:
	pop de
	pop bc
	pop af
	inc c
	dec a
	jr nz, next_block
	ret

_screen_light:
	ld bc, (_draw_box)
	ld d, #0
	ld e, l

; At column C and line B: the pixels at HL, unless H is 0, in the colours at DE. Where D is 0, it
; is a pit's light instead, in the colour E.
block:
	ld a, (queue_end)
	or a
	jr z, draw_block
	cp #QUEUE_FULL
	jr z, draw_block
	push hl
	ld h, #0xFF
	ld l, a
	add a, #6
	ld (queue_end), a
	ld (hl), c
	inc l
	ld (hl), b
	inc l
	ld (hl), e
	inc l
	ld (hl), d
	inc l
	pop de
	ld (hl), e
	inc l
	ld (hl), d
	ret

draw_block:
	ld a, d
	or a
	jr z, light
	ld a, h
	or a
	jr z, paint
	push bc
	push de
	call find_pixels
	ld a, b
	ld b, #4
	and #7
	jr nz, next_two_lines

; A block within one cell skips the test for its edge: the fullest queue has little time to spare.
next_in_cell:
	ld a, (hl)
	ld (de), a
	inc hl
	inc d
	ld a, (hl)
	ld (de), a
	inc hl
	inc d
	djnz next_in_cell
	jr pixels_done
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
pixels_done:
	pop de
	pop bc
paint:
	call is_multicolour
	jr nc, paint_cells
	ld h, a
	ld l, c
	ld b, d
	ld c, e
	ex de, hl
	jp NIRVANA_PAINT
paint_cells:
	call find_cell
	inc de
	inc de
	inc de
	inc de
	ld a, (de)
	ld (hl), a
	ld e, a
	ld a, b
	and #7
	ret z
	ld bc, #32
	add hl, bc
	ld (hl), e
	ret

; Sets the carry if line B is in multicolour, and then A to the engine's number for that line.
is_multicolour:
	ld a, b
	sub #8
	ld hl, #_screen_multicolour_lines
	cp (hl)
	ret nc
	add a, #16
	scf
	ret

; Points HL at the ordinary colours of column C, line B.
find_cell:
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

; In the other registers, C is the light's colour and HL walks `unlit`.
light:
	ld a, e
	exx
	ld c, a
	ld hl, #unlit
	exx
	call light_column
	call light_column
light_column:
	push bc
	call is_multicolour
	jr c, light_in_engine
	call find_cell
	ld de, #32
	ld b, #4
	jr light_pair

; Reading a block leaves HL on the last of its four pairs.
light_in_engine:
	ld d, a
	ld e, c
	ld bc, #spare_colours
	call NIRVANA_READ
	ld de, #-3 * NIRVANA_STRIDE
	add hl, de
	ld de, #NIRVANA_STRIDE
	ld b, #16
light_pair:
	ld a, (hl)
	exx
	inc c
	dec c
	jr z, keep_pair
	ld (hl), a
	and #0x3F
	cp #8 ; is the paper black?
	jr nc, keep_pair
	or c
	jr pair_done
keep_pair:
	ld a, (hl)
pair_done:
	inc hl
	exx
	ld (hl), a
	add hl, de
	djnz light_pair
	pop bc
	inc c
	ret

_screen_hold:
	ld a, #QUEUE_START
	ld (queue_end), a
	ret

; If the interrupt comes just before HALT, this only waits a frame too long.
_screen_show:
	ld a, #1
	ld (queue_due), a
	halt
	ret

_screen_flush:
	ld hl, #0
	ld a, (queue_due)
	or a
	ret z
	ld bc, #0xFF00 + QUEUE_START
next_held:
	ld a, (queue_end)
	cp c
	jr z, flushed
	inc l
	push hl
	ld h, b
	ld l, c
	ld c, (hl)
	inc l
	ld b, (hl)
	inc l
	ld e, (hl)
	inc l
	ld d, (hl)
	inc l
	ld a, (hl)
	inc l
	push hl
	push de
	ld h, (hl)
	ld l, a
	call draw_block
	pop af
	pop bc
	inc c
	pop hl
	or a
	jr nz, next_held
	ld a, l
	add a, #5
	ld l, a
	jr next_held
flushed:
	xor a
	ld (queue_end), a
	ld (queue_due), a
	ld (strip_used), a
	ret

; A line of proportional text. It is put together out of sight, in a strip of 8x8 blocks, so that
; it replaces the old one without flicker. Lines that are held back lie one after another there.

	.module strip
	.globl _strip_write
	.globl _strip_find
	.globl _strip_language
	.globl _strip_keys
	.globl _strip_glyphs
	.globl _strip_first_pair
	.globl strip_used
	.globl screen_blocks
	.globl queue_end
	.globl _draw_box

; As in tools/text.c. Lower codes end a line.
FIRST_KEY = 3
FIRST_GLYPH = 12

	.area _DATA

_strip_language:
	.ds 2
_strip_keys:
	.ds FIRST_GLYPH - FIRST_KEY
pairs:
	.ds 2
strip:
	.ds 264
strip_used: ; in bytes, which are also pixels across
	.ds 1
across:
	.ds 1
bold: ; 0 or 1
	.ds 1
measuring:
	.ds 1

	.area _CODE

; Passes the 0 that ends each earlier text. A table of addresses would take 500 bytes.
_strip_find:
	ld a, l
	ld hl, (_strip_language)
	ld de, #pairs
	ldi
	ldi
	ld e, a
	inc e
	xor a
	ld b, a
	ld c, a
next_text:
	dec e
	ret z
	cpir
	jr next_text

_strip_write:
	push ix
	push hl
	call find_room
clear:
	ld (hl), #0
	inc hl
	djnz clear
	ld a, (_draw_box + 3)
	rrca
	rrca
	and #1
	ld (bold), a
	xor a
	ld (across), a
	ld a, (_draw_box + 3)
	and #3
	ld (measuring), a
	jr z, aligned

	pop hl
	push hl
	call add_line
	call find_room
	ld hl, #across
	ld a, b
	sub (hl)
	ld (hl), a
	ld a, (measuring)
	rra
	jr nc, aligned
	inc (hl) ; the last gap takes no room
	srl (hl)
aligned:
	xor a
	ld (measuring), a
	ld a, (strip_used)
	ld hl, #across
	add a, (hl)
	ld (hl), a
	pop hl
	call add_line
	pop ix

	push hl
	call find_room
	ld a, (queue_end)
	or a
	jr z, copy_out
	ld a, e
	add a, b
	ld (strip_used), a
copy_out:
	ld de, (_draw_box + 4)
	call screen_blocks
	pop hl
	ret

; HL is the free part of the strip, E its offset, and B the bytes that `draw_box` takes.
find_room:
	ld a, (_draw_box + 2)
	add a, a
	add a, a
	add a, a
	ld b, a
	ld de, (strip_used)
	ld d, #0
	ld hl, #strip
	add hl, de
	ret

add_line:
	ld a, (hl)
	cp #FIRST_KEY
	ret c
	push hl
	call add_code
	pop hl
	inc hl
	jr add_line

; Byte pair encoding: a high code stands for two others.
add_code:
	ld hl, #_strip_first_pair
	cp (hl)
	jr c, add_glyph
	sub (hl)
	ld l, a
	ld h, #0
	add hl, hl
	ld de, (pairs)
	add hl, de
	push hl
	ld a, (hl)
	call add_code
	pop hl
	inc hl
	ld a, (hl)
	jr add_code

add_key:
	ld hl, #_strip_keys - FIRST_KEY
	add hl, de
	ld a, (hl)

; A glyph has 9 bytes: its advance and its rows.
add_glyph:
	ld e, a
	ld d, #0
	sub #FIRST_GLYPH
	jr c, add_key
	ld e, a
	ld l, a
	ld h, d
	add hl, hl
	add hl, hl
	add hl, hl
	add hl, de
	ld de, (_strip_glyphs)
	add hl, de
	ld a, (across)
	ld c, a
	ld a, (bold)
	add a, (hl)
	add a, c
	ld (across), a
	ld a, (measuring)
	or a
	ret nz

	ld d, a
	ld a, c
	and #0xF8
	ld e, a
	ld ix, #strip
	add ix, de
	ld a, c
	and #7
	ld c, a
	ld d, #8
next_row:
	inc hl
	ld a, (bold)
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
	ret

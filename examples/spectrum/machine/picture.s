; Pictures, as tools/art.c lays them out: their columns, their rows, and then their cells column by
; column, either plain or packed by tools/compress.c.

	.module picture
	.globl _picture_draw
	.globl _picture_unpack
	.globl _draw_box
	.globl screen_cell_at

CELL_BYTES = 13

; The last 1,024 bytes unpacked, in a ring: SHARED_MEMORY of machine.h. Clearing bit 2 of the high
; byte brings an address past its end back into it.
WINDOW = 0xF800

	.area _DATA

columns_left:
	.ds 1
rows:
	.ds 1
rows_done:
	.ds 1
place: ; the next cell's column and line
	.ds 2
copy_offset: ; from the byte being written, forwards round the ring
	.ds 2
cell:
	.ds CELL_BYTES

	.area _CODE

read_size:
	ld de, #columns_left
	ldi
	ldi
	xor a
	ld (de), a
	ld bc, (_draw_box)
	ld (place), bc
	ret

; Draws the cell at HL in the next place. Sets the zero flag after the last.
draw_cell:
	ld bc, (place)
	call screen_cell_at
	ld hl, #place + 1
	ld a, (hl)
	add a, #8
	ld (hl), a
	ld hl, #rows_done
	inc (hl)
	ld a, (rows)
	sub (hl)
	ret nz
	ld (hl), a
	inc hl
	inc (hl)
	inc hl
	ld a, (_draw_box + 1)
	ld (hl), a
	ld hl, #columns_left
	dec (hl)
	ret

_picture_draw:
	call read_size
next_cell:
	push hl
	call draw_cell
	pop hl
	ret z
	ld de, #CELL_BYTES
	add hl, de
	jr next_cell

; DE writes to the window. In the other registers, HL reads the packed bytes and C holds their bits,
; while DE fills `cell` and B counts what it lacks.
_picture_unpack:
	call read_size
	ld de, #cell
	ld bc, #CELL_BYTES * 256 + 0x80
	exx
	ld de, #WINDOW
next_item:
	call read_bit
	jr c, copy
	ld b, #8
	call read_bits
	ld a, l
	call put_byte
	jr next_item

copy:
	call read_bit
	jr nc, read_length
	ld b, #10
	call read_bits
	ld (copy_offset), hl
read_length:
	ld bc, #1
	jr more_digits
next_digit:
	call read_bit
	rl c
	rl b
more_digits:
	call read_bit
	jr c, next_digit
	ld hl, (copy_offset)
	add hl, de
next_copied:
	res 2, h
	ld a, (hl)
	inc hl
	call put_byte
	dec bc
	ld a, b
	or c
	jr nz, next_copied
	jr next_item

; After the picture's last byte, this returns from picture_unpack() itself.
put_byte:
	ld (de), a
	inc de
	res 2, d
	exx
	ld (de), a
	inc de
	djnz byte_done
	push hl
	push bc
	ld hl, #cell
	call draw_cell
	pop bc
	pop hl
	ld de, #cell
	ld b, #CELL_BYTES
	jr nz, byte_done
	pop de
byte_done:
	exx
	ret

; B bits, into HL.
read_bits:
	ld hl, #0
next_bit:
	call read_bit
	adc hl, hl
	djnz next_bit
	ret

; Into the carry. A 1 follows the unread bits in C, so C is 0 when they have run out.
read_bit:
	exx
	sla c
	jr nz, bit_done
	ld c, (hl)
	inc hl
	rl c
bit_done:
	exx
	ret

; The keyboard and the AY sound chip.

	.module ports
	.globl _keys_read
	.globl _keys_down
	.globl keys_in_a
	.globl _ay_write
	.globl _ay_echoes

	.area _DATA

_keys_down:
	.ds 1

	.area _CODE

; The keyboard's half-row, the key's bit in it, and its KEY_ value.
key_table:
	.db 0xFB, 1, 1 ; Q
	.db 0xFD, 1, 2 ; A
	.db 0xDF, 2, 4 ; O
	.db 0xDF, 1, 8 ; P
	.db 0x7F, 1, 16 ; Space
	.db 0xBF, 1, 16 ; Enter
	.db 0x7F, 4, 32 ; M
	.db 0xFD, 2, 64 ; S

_keys_read:
	ld hl, #key_table
	ld bc, #0x0800
next_key:
	ld a, (hl)
	inc hl
	in a, (0xFE)
	and (hl)
	inc hl
	jr nz, key_is_up
	ld a, c
	or (hl)
	ld c, a
key_is_up:
	inc hl
	djnz next_key
	ld a, c
keys_in_a: ; where the tests press keys, through Fuse's debugger
	ld (_keys_down), a
	ret

_ay_write:
	ld c, #0xFD
	xor a
next_register:
	ld b, #0xFF
	out (c), a
	ld b, #0xC0 ; OUTI counts B down first, to 0xBF
	outi
	inc a
	cp #11
	jr nz, next_register
	ret

_ay_echoes:
	ld bc, #0xFFFD
	xor a
	out (c), a
	ld b, #0xBF
	out (c), l
	ld b, #0xFF
	in a, (c)
	cp l
	ld hl, #0
	ret nz
	inc l
	ret

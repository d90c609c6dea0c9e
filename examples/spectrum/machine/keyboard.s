; The keyboard, and the joysticks.

	.module keyboard
	.globl _keys_read
	.globl _keys_down
	.globl _kempston_find
	.globl kempston_mask
	.globl keys_in_a

	.area _DATA

_keys_down:
	.ds 1
kempston_mask: ; 31 if there is an interface
	.ds 1
shifted:
	.ds 1

	.area _CODE

; The keyboard's half-row, the key's bit in it, and its KEY_ value.
letter_keys:
	.db 0xFB, 1, 8 ; Q
	.db 0xFD, 1, 4 ; A
	.db 0xDF, 2, 2 ; O
	.db 0xDF, 1, 1 ; P
	.db 0x7F, 1, 16 ; Space
	.db 0xBF, 1, 16 ; Enter
	.db 0xEF, 1, 16 ; 0
	.db 0xDF, 8, 96 ; U
	.db 0xBF, 16, 128 ; H
	.db 0xFD, 2, 64 ; S
	.db 0x7F, 4, 32 ; M
	.db 0
sinclair_keys:
	.db 0xEF, 2, 8 ; 9
	.db 0xEF, 4, 4 ; 8
	.db 0xEF, 16, 2 ; 6
	.db 0xEF, 8, 1 ; 7
	.db 0xF7, 8, 8 ; 4
	.db 0xF7, 4, 4 ; 3
	.db 0xF7, 1, 2 ; 1
	.db 0xF7, 2, 1 ; 2
	.db 0xF7, 16, 16 ; 5
	.db 0
cursor_keys:
	.db 0xEF, 8, 8 ; 7
	.db 0xEF, 16, 4 ; 6
	.db 0xF7, 16, 2 ; 5
	.db 0xEF, 4, 1 ; 8
	.db 0

; With no interface, the port reads whatever the ULA is fetching. Above the picture that is 255:
; left and right at once, which no joystick can do.
_kempston_find:
	halt
	xor a
	in a, (0x1F)
	cpl
	and #3
	ret z
	ld a, #31
	ld (kempston_mask), a
	ret

; A Kempston's five bits are the KEY_ values as they stand.
_keys_read:
	ld a, (kempston_mask)
	ld c, a
	xor a
	in a, (0x1F)
	and c
	ld c, a
	xor a
	in a, (0xFE)
	cpl
	and #31
	jr z, no_key

	; The digits are the cursor keys if Caps Shift came with them, even if it is let go first.
	ld hl, #letter_keys
	call scan
	ld a, #0xFE
	in a, (0xFE)
	cpl
	ld hl, #shifted
	or (hl)
	and #1
	ld (hl), a
	ld hl, #sinclair_keys
	jr z, scan_digits
	ld hl, #cursor_keys
scan_digits:
	call scan
	ld a, (shifted)
no_key:
	ld (shifted), a
	ld a, c
keys_in_a: ; where the tests press keys, through Fuse's debugger
	ld (_keys_down), a
	ret

; Adds to C the keys of the table at HL. A command replaces another.
scan:
	ld a, (hl)
	or a
	ret z
	inc hl
	in a, (0xFE)
	and (hl)
	inc hl
	ld b, (hl)
	inc hl
	jr nz, scan
	ld a, b
	cp #32
	ld a, c
	jr c, add_key
	and #31
add_key:
	or b
	ld c, a
	jr scan

; The keyboard, and the Kempston joystick. Other joysticks press digits.

	.module keyboard
	.globl _keys_read
	.globl _keys_down
	.globl _keyboard_actions
	.globl _keyboard_key
	.globl _keyboard_shifted
	.globl _kempston_find
	.globl _kempston_mask
	.globl keys_in_a

KEYBOARD_KEYS = 40

	.area _DATA

_keys_down:
	.ds 1
_keyboard_actions:
	.ds 2 * KEYBOARD_KEYS
_keyboard_key:
	.ds 1
_keyboard_shifted:
	.ds 1
_kempston_mask:
	.ds 1

	.area _CODE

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
	ld (_kempston_mask), a
	ret

; A Kempston's five bits are the KEY_ values as they stand.
_keys_read:
	ld a, (_kempston_mask)
	ld c, a
	xor a
	ld (_keyboard_key), a
	in a, (0x1F)
	and c
	ld c, a
	xor a
	in a, (0xFE)
	cpl
	and #31
	jr z, no_key

	; Keys stay shifted until all are up, even if Caps Shift is let go first.
	ld de, #0xFE00 ; the first half-row, and the number of its first key
	ld a, d
	in a, (0xFE)
	cpl
	ld hl, #_keyboard_shifted
	or (hl)
	and #1
	ld (hl), a
	ld hl, #_keyboard_actions
	jr z, next_half_row
	ld hl, #_keyboard_actions + KEYBOARD_KEYS
next_half_row:
	ld a, d
	in a, (0xFE)
	ld b, #5
next_key:
	rra
	call nc, add_key
	inc hl
	inc e
	djnz next_key
	rlc d
	jr c, next_half_row
	ld a, (_keyboard_shifted)
no_key:
	ld (_keyboard_shifted), a
	ld a, c
keys_in_a: ; where the tests press keys, through Fuse's debugger
	ld (_keys_down), a
	ret

; Adds the action at HL to C. A command replaces another.
add_key:
	push af
	ld a, e
	ld (_keyboard_key), a
	ld a, (hl)
	cp #32
	ld a, c
	jr c, add_action
	and #31
add_action:
	or (hl)
	ld c, a
	pop af
	ret

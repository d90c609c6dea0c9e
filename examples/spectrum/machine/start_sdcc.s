; Start-up for the SDCC build; z88dk brings its own. It is linked first, so it is the entry point
; and sets the order of the areas.

	.module start
	.globl _main
	.globl stack_top
	.globl s__DATA
	.globl l__DATA
	.globl s__INITIALIZER
	.globl l__INITIALIZER
	.globl s__INITIALIZED

	.area _CODE

	di
	ld sp, #stack_top
	xor a
	ld (65535), a ; there is no engine: see display.h
	ld hl, #s__DATA
	ld de, #s__DATA + 1
	ld bc, #l__DATA - 1
	ld (hl), #0
	ldir
	ld bc, #l__INITIALIZER
	ld a, b
	or c
	jp z, _main
	ld hl, #s__INITIALIZER
	ld de, #s__INITIALIZED
	ldir
	jp _main

	.area _HOME
	.area _INITIALIZER
	.area _DATA
	.area _INITIALIZED

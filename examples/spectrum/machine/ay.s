; The AY sound chip. The lead has channel A. An effect borrows B from the chords, and a drum C from
; the bass.

	.module ay
	.globl _ay_echoes
	.globl _ay_start
	.globl _ay_play
	.globl _ay_periods
	.globl _music_voices
	.globl _clock_frames
	.globl _equalizer_add_tone

	.area _DATA

mixer:
	.ds 1

	.area _CODE

; Writes A to register E.
write:
	ld bc, #0xFFFD
	out (c), e
	ld b, #0xBF
	out (c), a
	ret

_ay_echoes:
	ld e, #0
	ld a, l
	call write
	ld b, #0xFF
	in a, (c)
	cp l
	ld hl, #0
	ret nz
	inc l
	ret

; The envelope generator runs all the time, as a sawtooth that is fast enough to be a note.
_ay_start:
	ld e, #12
	xor a
	call write
	ld a, e
	inc e
	jr write

_ay_play:
	push ix
	xor a
	ld (mixer), a
	ld ix, #_music_voices + 18
	ld d, #2
	ld bc, #-6
	call play_either
	ld ix, #_music_voices + 24
	ld d, #1
	ld bc, #-18
	call play_either
	ld ix, #_music_voices
	ld d, #0
	call play_voice
	pop ix
	ld a, (mixer)
	ld e, #7
	jr write

; Added to a tone's period, frame by frame.
vibrato:
	.db 0, 1, 2, 1, 0, -1, -2, -1

; Plays voice IX on channel D, or if it is silent, the one BC bytes on.
play_either:
	ld a, 4 (ix)
	or a
	jr nz, play_voice
	add ix, bc
play_voice:
	ld a, 3 (ix)
	add a, 5 (ix)
	push af
	ld c, a
	ld b, #0
	ld hl, (_ay_periods)
	add hl, bc
	add hl, bc
	ld a, (hl)
	inc hl
	ld h, (hl)
	ld l, a
	bit 7, 4 (ix)
	jr z, steady
	push hl
	ld a, (_clock_frames)
	and #7
	ld c, a
	ld hl, #vibrato
	add hl, bc
	ld a, (hl)
	ld c, a
	rla
	sbc a, a
	ld b, a
	pop hl
	add hl, bc
steady:
	ld e, d
	sla e
	ld a, l
	call write
	inc e
	ld a, h
	call write
	ld e, d
	set 3, e
	ld d, 4 (ix)
	ld a, d
	and #31
	call write

	bit 4, d
	jr z, mix
	ld bc, #8 ; the envelope's period is a sixteenth of a tone's
	add hl, bc
	add hl, hl
	add hl, hl
	add hl, hl
	add hl, hl
	ld a, h
	ld e, #11
	call write

; The mixer's bits turn a tone and its noise off.
mix:
	pop hl ; H is the note
	ld a, (mixer)
	add a, a
	bit 5, d
	jr z, tone_mixed
	inc a
tone_mixed:
	or #8
	bit 6, d
	jr z, noise_mixed
	xor #8
	push af
	ld a, 5 (ix)
	ld e, #6
	call write
	cpl ; a finer noise shows further right
	add a, #63
	ld h, a
	pop af
noise_mixed:
	ld (mixer), a

	ld a, (_clock_frames)
	rra
	ret c
	ld l, h
	ld a, d
	and #15
	ld h, a
	jp _equalizer_add_tone

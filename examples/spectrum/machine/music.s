; The sequencer: it steps five voices through the tunes and effects that tools/music.c lays out.
; It runs in the interrupt, so any time it takes is lost to the search.

	.module music
	.globl _music_tune
	.globl _music_effect
	.globl _music_tempo
	.globl _music_voices
	.globl _music_accompaniment
	.globl _music_tune_frame
	.globl _music_effect_frame
	.globl _music_pieces
	.globl _music_bars
	.globl _music_instruments
	.globl bank_read

	.area _DATA

_music_tune:
	.ds 1
_music_effect:
	.ds 1
_music_tempo:
	.ds 1
_music_bars:
	.ds 2
_music_accompaniment:
	.ds 2

; Six bytes each, as machine.h has them.
_music_voices:
lead:
	.ds 6
chords:
	.ds 6
bass:
	.ds 6
drums:
	.ds 6
effect_voice:
	.ds 6

playing:
	.ds 1
frames_to_step:
	.ds 1
step: ; a part has 8 bars of 8
	.ds 1
first_entry:
	.ds 2
next_entry:
	.ds 2

; The tune's present entry.
line:
	.ds 2
transposition:
	.ds 1
instruments:
	.ds 3

effect:
	.ds 2
effect_note:
	.ds 2
frames_to_effect_note: ; 0 if there is no effect
	.ds 1

	.area _CODE

_music_tune_frame:
	ld a, (_music_tune)
	ld hl, #playing
	cp (hl)
	call nz, start_tune
	ld a, (playing)
	or a
	ret z
	push ix
	ld hl, #frames_to_step
	dec (hl)
	call z, play_step
	ld ix, #lead
	ld de, #6
	ld b, #4
next_voice:
	call advance
	add ix, de
	djnz next_voice
	pop ix
	ret

start_tune:
	ld (hl), a
	ld hl, #lead
	ld b, #24
silence:
	ld (hl), #0
	inc hl
	djnz silence
	call find_piece
	call bank_read
	ld (_music_tempo), a
	inc hl
	ld (first_entry), hl
	ld (next_entry), hl
	ld hl, #1
	ld (frames_to_step), hl ; and step 0
	ret

find_piece:
	ld hl, (_music_pieces)
	ld e, a
	ld d, #0
	add hl, de
	add hl, de
	ld a, (hl)
	inc hl
	ld h, (hl)
	ld l, a
	ret

; A list of entries ends in one whose address is 0.
start_part:
	ld hl, (next_entry)
	inc hl
	call bank_read
	dec hl
	or a
	jr nz, take_entry
	ld hl, (first_entry)
take_entry:
	ld de, #line
	ld b, #6
next_of_entry:
	call bank_read
	ld (de), a
	inc hl
	inc de
	djnz next_of_entry
	ld (next_entry), hl
	ret

; A line is the lead's bar, the root of the harmony, and the bars of the chords, bass and drums.
play_step:
	ld a, (_music_tempo)
	ld (hl), a
	ld a, (step)
	and #63
	call z, start_part
	ld hl, (line)
	ld bc, (transposition) ; and the lead's instrument
	ld ix, #lead
	call read_step
	call nz, strike
	call bank_read
	inc hl
	add a, c
	ld c, a
	ld ix, #chords
	ld a, (instruments + 1)
	call accompany
	ld ix, #bass
	ld a, (instruments + 2)
	call accompany
	ld ix, #drums
	call read_step
	ld b, a
	ld c, #0
	ld a, #1
	call nz, strike
	ld a, (step)
	inc a
	ld (step), a
	and #7
	ret nz
	ld (line), hl
	ret

; This step of the bar that HL names, in A and the zero flag. HL moves on.
read_step:
	call bank_read
	ld e, a
	inc hl
	ex de, hl
	ld h, #0
	add hl, hl
	add hl, hl
	add hl, hl
	ld a, (step)
	and #7
	or l
	ld l, a
	push de
	ld de, (_music_bars)
	add hl, de
	call bank_read
	pop hl
	or a
	ret

accompany:
	ld b, a
	call read_step
	ret z
	ld (_music_accompaniment), ix

; Voice IX starts the note A + C on instrument B.
strike:
	add a, c
	ld 3 (ix), a
	ld 2 (ix), #1
	ex de, hl
	ld l, b
	ld h, #0
	add hl, hl
	push de
	ld de, (_music_instruments)
	add hl, de
	ld 0 (ix), l
	ld 1 (ix), h
	pop hl
	ret

; A stage of an instrument is its sound, and then its frames less one times 32, plus its bend.
advance:
	ld a, 2 (ix)
	or a
	ret z
	dec 2 (ix)
	ret nz
	ld l, 0 (ix)
	ld h, 1 (ix)
	ld a, (hl)
	ld 4 (ix), a
	or a
	ret z
	inc hl
	ld a, (hl)
	and #31
	ld 5 (ix), a
	xor (hl)
	rlca
	rlca
	rlca
	inc a
	ld 2 (ix), a
	inc hl
	ld 0 (ix), l
	ld 1 (ix), h
	ret

; An effect is its frames to a note, its instrument, and its notes up to 255.
_music_effect_frame:
	ld hl, #_music_effect
	ld a, (frames_to_effect_note)
	or (hl)
	ld e, a
	ld a, (effect_voice + 2)
	or e
	ret z
	push ix
	ld ix, #effect_voice
	ld a, (hl)
	or a
	call nz, start_effect
	ld hl, #frames_to_effect_note
	ld a, (hl)
	or a
	jr z, effect_done
	dec (hl)
	call z, step_effect
effect_done:
	call advance
	pop ix
	ret

start_effect:
	call find_piece
	ld (effect), hl
	inc hl
	inc hl
	ld (effect_note), hl
	xor a
	ld (_music_effect), a
	inc a
	ld (frames_to_effect_note), a
	ret

step_effect:
	ld hl, (effect_note)
	ld c, (hl)
	inc hl
	ld (effect_note), hl
	inc c
	ret z
	ld hl, (effect)
	ld a, (hl)
	ld (frames_to_effect_note), a
	inc hl
	ld b, (hl)
	dec c
	ret z
	xor a
	jp strike

game_sources = files(
  'decode.c',
  'game.c',
  'notes.c',
  'read_moves.c',
  'read_position.c',
  'read_record.c',
  'scan.c',
  'write_record.c',
)
if engine_sources.length() > 0
  game_sources += files('review.c')
endif

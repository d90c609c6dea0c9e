game_sources = files(
  'decode.c',
  'game.c',
  'notes.c',
  'read_moves.c',
  'read_position.c',
  'read_record.c',
  'review.c',
  'scan.c',
  'write_record.c',
)

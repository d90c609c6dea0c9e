core_sources = files(
  'evaluate.c',
  'events.c',
  'level.c',
  'order.c',
  'position.c',
  'read.c',
  'ring.c',
  'rules_name.c',
  'search.c',
  'status.c',
  'walk.c',
  'write.c',
)

core_sources = files(
  'events.c',
  'position.c',
  'read.c',
  'ring.c',
  'rules_name.c',
  'search.c',
  'status.c',
  'write.c',
)

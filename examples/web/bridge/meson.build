# There are two modules, so that a page is playable while the engine, with its networks, still loads.
# The stack comes first in memory, so that an overflow traps instead of overwriting data.
modules = {
  'rules': {'sources': ['games.c', 'positions.c', 'totals.c'], 'stack': 65536},
  'engine': {'sources': ['engine.c', 'review.c'], 'stack': 131072},
}

foreach name, module : modules
  executable(
    name,
    module['sources'] + ['reply.c', 'values.c', '../../common/json.c'],
    name_suffix: 'wasm',
    objects: kalah_static.extract_all_objects(recursive: false),
    include_directories: public_include,
    link_args: [
      '-mexec-model=reactor',
      '-Wl,--import-memory,--export=malloc,--export=free,--strip-all',
      '-Wl,--stack-first,-z,stack-size=@0@'.format(module['stack']),
    ],
  )
endforeach

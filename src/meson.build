add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wcast-qual',
    '-Wformat=2',
    '-Wundef',
    '-Wvla',
  ),
  language: 'c',
)

subdir('platform')
subdir('engine')
subdir('game')

library_sources = core_sources + platform_sources + engine_sources + game_sources

libkalah = both_libraries(
  'kalah',
  library_sources,
  c_args: platform_args + ['-DKALAH_BUILDING_SHARED'],
  dependencies: platform_deps,
  gnu_symbol_visibility: 'hidden',
  include_directories: public_include,
  version: meson.project_version(),
  install: not meson.is_subproject(),
)

kalah_dep = declare_dependency(
  link_with: libkalah.get_static_lib(),
  dependencies: platform_deps,
  include_directories: public_include,
)
meson.override_dependency('kalah', kalah_dep)

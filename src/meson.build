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
if get_option('debug')
  platform_args += '-DKALAH_DEBUG'
endif
subdir('engine')
subdir('game')

library_sources = core_sources + platform_sources + engine_sources + game_sources

library_settings = {
  'dependencies': platform_deps,
  'gnu_symbol_visibility': 'hidden',
  'include_directories': public_include,
}

if meson.is_subproject() or for_wasm
  kalah_static = static_library('kalah', library_sources, c_args: platform_args, kwargs: library_settings)
else
  shared_settings = library_settings + {
    'c_args': platform_args + ['-DKALAH_BUILDING_SHARED'],
    'install': true,
    'version': meson.project_version(),
  }
  if host_machine.system() == 'windows'
    # The sources are compiled twice here. A program that linked the DLL's objects would export their calls.
    libkalah = shared_library('kalah', library_sources, kwargs: shared_settings)
    kalah_shared = libkalah
    kalah_static = static_library('kalah', library_sources, c_args: platform_args, kwargs: library_settings, install: true)
  else
    libkalah = both_libraries('kalah', library_sources, kwargs: shared_settings)
    kalah_shared = libkalah.get_shared_lib()
    kalah_static = libkalah.get_static_lib()
  endif

  install_subdir('../include/kalah', install_dir: get_option('includedir'))
  import('pkgconfig').generate(libkalah, description: 'The rules of Kalah, a player and an exact solver')
  subdir('cmake')
endif

# A user's compiler gets only the include path. Meson adds the library's own dependencies when it links.
kalah_dep = declare_dependency(link_with: kalah_static, include_directories: public_include)
meson.override_dependency('kalah', kalah_dep)

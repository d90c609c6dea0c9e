# C is added as a language further down. Meson accepts neither zcc nor sdcc as a C compiler, so the
# Spectrum's cross builds must end before that.
project(
  'kalah',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['buildtype=release', 'c_std=c99', 'warning_level=3'],
)

public_include = include_directories('include')
subdir('src/core')

if host_machine.cpu_family() == 'z80'
  subdir('examples/spectrum')
  custom_target(
    output: ['kalah.tap', 'kalah.z80'],
    command: spectrum_tape_command,
    depends: spectrum_tape_depends,
    depend_files: spectrum_tape_files,
    build_by_default: true,
    console: true,
  )
  subdir_done()
endif

add_languages('c', native: false)
cc = meson.get_compiler('c')
for_wasm = host_machine.cpu_family() == 'wasm32'
subdir('src')

if meson.is_subproject()
  subdir_done()
endif

if for_wasm
  if host_machine.system() == 'wasi'
    subdir('examples/web/bridge')
  endif
  subdir_done()
endif

subdir('examples')
subdir('tests')
if get_option('benchmarks')
  subdir('bench')
endif

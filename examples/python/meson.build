# A project of its own, for pip. It compiles the library's sources into the extension.
project('kalah', 'c', version: '2.0.0', license: 'MIT', meson_version: '>=1.0', default_options: ['c_std=c99'])

python = import('python').find_installation(pure: false)
cc = meson.get_compiler('c')

# A source archive has no checkout around it, so it carries a copy.
library = import('fs').is_dir('libkalah') ? 'libkalah' : '../..'
meson.add_dist_script(
  python,
  meson.current_source_dir() / 'copy_library.py',
  meson.current_source_dir() / library,
)
library_sources = run_command(
  python,
  '-c',
  'import glob, sys; print(*sorted(glob.glob(sys.argv[1], recursive=True)), sep="\\n")',
  library / 'src/**/*.c',
  check: true,
).stdout().split()

# docs/embedding.md explains these.
platform_args = []
if cc.get_define('__GNUC__') != ''
  platform_args += host_machine.system() == 'windows' ? '-DKALAH_WINDOWS' : '-DKALAH_POSIX'
endif

# Inlining the rules into the batches' loops makes a step about a quarter quicker.
inlining = cc.links('int main(void) { return 0; }', args: '-flto', name: 'LTO') ? ['-flto'] : []

python.extension_module(
  '_core',
  files('src/core/annotations.c', 'src/core/batch.c', 'src/core/convert.c', 'src/core/engine.c'),
  files('src/core/game.c', 'src/core/module.c', 'src/core/position.c', 'src/core/results.c'),
  files('src/core/certificate.c', 'src/core/endgame.c', 'src/core/moves.c', 'src/core/variations.c'),
  library_sources,
  c_args: platform_args + inlining,
  link_args: inlining,
  dependencies: [python.dependency(), dependency('threads'), cc.find_library('atomic', required: false)],
  gnu_symbol_visibility: 'hidden',
  include_directories: library / 'include',
  override_options: ['optimization=3'],
  install: true,
  subdir: 'kalah',
)

python.install_sources(
  'src/kalah/__init__.py',
  'src/kalah/_checks.py',
  'src/kalah/_core.pyi',
  'src/kalah/_drawing.py',
  'src/kalah/batch.py',
  'src/kalah/endgame.py',
  'src/kalah/engine.py',
  'src/kalah/game.py',
  'src/kalah/matches.py',
  'src/kalah/players.py',
  'src/kalah/position.py',
  'src/kalah/py.typed',
  library / 'LICENSE',
  subdir: 'kalah',
)

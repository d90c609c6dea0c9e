# These run on the machine that builds.
# A build for the Z80 has no library for that machine, so they compile the part that saves a file.
saving_sources = files(
  '../../../src/core/status.c',
  '../../../src/platform/iso_files.c',
  '../../../src/platform/save.c',
  '../../../src/platform/windows_files.c',
)
spectrum_font_sources = files('font.c', 'source.c')
spectrum_tools_include = include_directories('.')

iconv = dependency('iconv', native: for_spectrum)

pack_assets = executable(
  'pack_assets',
  'art.c',
  'compress.c',
  'music.c',
  'pack_assets.c',
  'picture.c',
  'text.c',
  saving_sources,
  spectrum_font_sources,
  dependencies: [libpng, iconv],
  include_directories: public_include,
  link_args: '-lm',
  native: for_spectrum,
)
make_tape = executable(
  'make_tape',
  'make_tape.c',
  'source.c',
  saving_sources,
  dependencies: iconv,
  include_directories: public_include,
  native: for_spectrum,
)
make_snapshot = executable(
  'make_snapshot',
  'make_snapshot.c',
  'source.c',
  saving_sources,
  dependencies: iconv,
  include_directories: public_include,
  native: for_spectrum,
)

# These run on the machine that builds.
spectrum_font_sources = files('font.c', 'source.c')
spectrum_tools_include = include_directories('.')

iconv = dependency('iconv', native: for_spectrum)

pack_assets = executable(
  'pack_assets',
  'art.c',
  'music.c',
  'pack_assets.c',
  'text.c',
  spectrum_font_sources,
  dependencies: [libpng, iconv],
  link_args: '-lm',
  native: for_spectrum,
)
make_tape = executable('make_tape', 'make_tape.c', 'source.c', dependencies: iconv, native: for_spectrum)
